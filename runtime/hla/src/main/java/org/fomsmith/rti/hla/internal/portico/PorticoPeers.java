package org.fomsmith.rti.hla.internal.portico;

import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.rti.hla.internal.callbacks.Roster;
import org.fomsmith.rti.hla.internal.services.Calls;
import org.fomsmith.runtime.internal.port.Peer;
import org.fomsmith.runtime.internal.port.PeerPort;

/** Lists the federates from their management objects, and from Portico's own records where those are off or do not answer. */
record PorticoPeers(PorticoFederates federates, Roster roster, Calls calls) implements PeerPort {
    @Override
    public List<Peer> list() {
        List<Peer> reported = calls.call("list", "the federates", roster::peers);
        return Stream.concat(
                        reported.stream(),
                        federates.others().stream()
                                .filter(each -> reported.stream()
                                        .noneMatch(peer -> peer.name().equals(each.name())))
                                .map(each -> new Peer(each.name(), each.bound())))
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
