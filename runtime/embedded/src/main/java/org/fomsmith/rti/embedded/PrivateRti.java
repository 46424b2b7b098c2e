package org.fomsmith.rti.embedded;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.InstantSource;
import org.fomsmith.rti.embedded.internal.SharedEmbeddedRti;
import org.fomsmith.rti.embedded.internal.federation.Execution;
import org.fomsmith.rti.embedded.internal.federation.Executions;
import org.fomsmith.rti.embedded.internal.mail.Network;
import org.fomsmith.rti.embedded.internal.mail.Unkindness;
import org.fomsmith.rti.embedded.internal.port.EmbeddedConnection;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Rti;

/** An embedded RTI as the runtime connects to it. */
final class PrivateRti implements EmbeddedRti, Connector {
    private final Network network;
    private final Executions executions;

    PrivateRti(InstantSource clock) {
        this.network = new Network(requireNonNull(clock, "clock"));
        this.executions = new Executions(network);
    }

    @Override
    public void loseBestEffort(double share, long seed) {
        if (!(share >= 0 && share <= 1)) {
            throw new IllegalArgumentException("The share that is lost must be from 0 to 1, but is " + share);
        }
        network.lose(share, seed);
    }

    @Override
    public void delayBestEffort(Duration shortest, Duration longest, long seed) {
        if (shortest.isNegative() || longest.compareTo(shortest) < 0) {
            throw new IllegalArgumentException("There is no delay from " + shortest + " to " + longest);
        }
        network.delay(shortest, longest, seed);
    }

    @Override
    public void delayCallbacks(int mostTicks, long seed) {
        if (mostTicks < 0) {
            throw new IllegalArgumentException("A callback cannot be delayed by " + mostTicks + " ticks");
        }
        network.delayCallbacks(new Unkindness(mostTicks, seed));
    }

    @Override
    public void silence(String federateName) {
        executions.withFederate(federateName, Execution.Fault.SILENCE);
    }

    @Override
    public void unsilence(String federateName) {
        executions.withFederate(federateName, Execution.Fault.NONE);
    }

    @Override
    public void crash(String federateName) {
        executions.withFederate(federateName, Execution.Fault.CRASH);
    }

    @Override
    public void limitBacklog(long bytes) {
        if (bytes <= 0) {
            throw new IllegalArgumentException("The limit must be positive, but is " + bytes);
        }
        network.limitBacklog(bytes);
    }

    @Override
    public long updatesSent() {
        return network.updates();
    }

    @Override
    public long requestsSent() {
        return network.requests();
    }

    @Override
    public String name() {
        return SharedEmbeddedRti.NAME;
    }

    @Override
    public Rti connect(Connection settings) {
        return new EmbeddedConnection(executions);
    }

    @Override
    public InstantSource wallClock() {
        return network.clock();
    }
}
