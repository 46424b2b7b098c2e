package org.fomsmith.rti.embedded;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.InstantSource;
import org.fomsmith.rti.embedded.internal.Executions;
import org.fomsmith.rti.embedded.internal.Network;
import org.fomsmith.rti.embedded.internal.SharedEmbeddedRti;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Rti;

/**
 * An RTI inside this JVM, which never opens a socket. Federates that are given the same instance meet each other and no one
 * else, so each test can have its own. Federates that are given none share one for the whole JVM.
 */
public final class EmbeddedRti implements Connector {
    private final Network network;
    private final Executions executions;

    /** An RTI with no federations, on the system's clock. */
    public EmbeddedRti() {
        this(InstantSource.system());
    }

    /** An RTI on a clock such as a {@link VirtualClock}, which is also the wall clock of its federates unless they set another. */
    public EmbeddedRti(InstantSource clock) {
        this.network = new Network(requireNonNull(clock, "clock"));
        this.executions = new Executions(network);
    }

    /** From now on loses a share, from 0 to 1, of what the FOM sends best-effort. One seed gives the same losses in each run. */
    public void loseBestEffort(double share, long seed) {
        if (!(share >= 0 && share <= 1)) {
            throw new IllegalArgumentException("The share that is lost must be from 0 to 1, but is " + share);
        }
        network.lose(share, seed);
    }

    /** From now on delays each best-effort message by a random time in a range, so that messages can overtake each other. */
    public void delayBestEffort(Duration shortest, Duration longest, long seed) {
        if (shortest.isNegative() || longest.compareTo(shortest) < 0) {
            throw new IllegalArgumentException("There is no delay from " + shortest + " to " + longest);
        }
        network.delay(shortest, longest, seed);
    }

    /** Drops all updates and interactions that a federate sends, as if it hung. It stays a member, with its objects. */
    public void silence(String federateName) {
        executions.withFederate(federateName, Executions.Fault.SILENCE);
    }

    /** Undoes {@link #silence}. What was dropped stays lost. */
    public void unsilence(String federateName) {
        executions.withFederate(federateName, Executions.Fault.NONE);
    }

    /** Throws a federate out as if its process had died. Its objects are deleted, and it finds its connection lost. */
    public void crash(String federateName) {
        executions.withFederate(federateName, Executions.Fault.CRASH);
    }

    /**
     * Sets how many bytes of messages may wait for one federate, which by default is an eighth of the heap. At half of that a warning is
     * logged. Beyond it the federate is thrown out, as by {@link #crash}.
     */
    public void limitBacklog(long bytes) {
        if (bytes <= 0) {
            throw new IllegalArgumentException("The limit must be positive, but is " + bytes);
        }
        network.backlogLimit = bytes;
    }

    /** How many updates all federates have sent, delivered or not. */
    public long updatesSent() {
        return network.updates.sum();
    }

    /** How many requests for values all federates have made, each for one object or one class. */
    public long requestsSent() {
        return network.requests.get();
    }

    @Override
    public String name() {
        return SharedEmbeddedRti.NAME;
    }

    @Override
    public Rti connect(Connection settings) {
        return executions.connect();
    }

    @Override
    public InstantSource wallClock() {
        return network.clock;
    }
}
