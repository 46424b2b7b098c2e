package org.fomsmith.rti.ieee1516e.internal.portico;

import java.util.List;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Roster;
import org.fomsmith.rti.ieee1516e.internal.services.Calls;
import org.fomsmith.runtime.internal.port.Peer;
import org.fomsmith.runtime.internal.port.PeerPort;

/** Lists the federates from their management objects, or from Portico's own records where those are off. */
record PorticoPeers(PorticoFederates federates, Roster roster, Calls calls) implements PeerPort {
    @Override
    public List<Peer> list() {
        List<Peer> reported = calls.call("list", "the federates", roster::peers);
        return roster.hasMembers()
                ? reported
                : federates.others().stream()
                        .map(each -> new Peer(each.name(), each.bound()))
                        .toList();
    }

    @Override
    public void ask() {
        calls.run("ask for the times of", "the federates", roster::ask);
    }

    /** A peer holds this federate's clock only once these records say that it regulates. */
    @Override
    public List<String> regulators() {
        return federates.others().stream()
                .filter(PorticoFederates.Heard::regulates)
                .map(PorticoFederates.Heard::name)
                .toList();
    }
}
