package org.fomsmith.rti.hla.internal.services;

import java.time.Duration;
import java.util.List;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.callbacks.Roster;
import org.fomsmith.rti.hla.internal.callbacks.Senders;
import org.fomsmith.runtime.internal.port.Peer;
import org.fomsmith.runtime.internal.port.PeerPort;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.rti.RtiException;

/** Lists the federates from their management objects. An RTI without those can still tell who has joined, and whether anyone regulates. */
public record StandardPeers(Api api, Roster roster, TimeBounds bounds, Calls calls, Answers answers)
        implements PeerPort {
    /** An RTI that has shown no management object for so long has none. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private static final String FEDERATES = "the federates";

    @Override
    public List<Peer> list() {
        return calls.call("list", FEDERATES, roster::peers);
    }

    @Override
    public void ask() {
        calls.run("ask for the times of", FEDERATES, roster::ask);
    }

    @Override
    public void checkCanList() {
        if (!roster.hasMembers()) {
            calls.run(
                    "list",
                    FEDERATES,
                    () -> answers.await("show its management objects", () -> !roster.isAwaited(PATIENCE)));
        }
        if (!roster.hasMembers()) {
            throw new RtiException(
                    RtiException.Reason.UNSUPPORTED,
                    "This RTI has no management objects (MOM), or they are off, so it cannot list the federates or tell which of them regulate."
                            + " awaitPeers(timeout, names) and awaitRegulators(timeout, 1) work without them.",
                    null);
        }
    }

    @Override
    public boolean hasJoined(String name) {
        return calls.call(
                "look up the federate",
                name,
                () -> Senders.STANDARD.handleOf(api, name).isPresent());
    }

    @Override
    public List<String> regulators() {
        checkCanList();
        return calls.call("list", "the regulators", roster::regulators);
    }

    @Override
    public boolean hasRegulator() {
        return calls.call("query", "GALT", bounds::galt) != TimePort.NONE;
    }
}
