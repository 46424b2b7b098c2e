package org.fomsmith.rti.embedded;

import java.time.Duration;
import java.time.InstantSource;
import org.fomsmith.runtime.rti.RtiBackend;

/**
 * An RTI inside this JVM, which never opens a socket. Federates that are given the same instance meet each other and no one
 * else, so each test can have its own. Federates that are given none share one for the whole JVM.
 */
public sealed interface EmbeddedRti extends RtiBackend permits PrivateRti {
    /** An RTI with no federations, on the system's clock. */
    static EmbeddedRti create() {
        return create(InstantSource.system());
    }

    /** An RTI on a clock such as a {@link VirtualClock}, which is also the wall clock of its federates unless they set another. */
    static EmbeddedRti create(InstantSource clock) {
        return new PrivateRti(clock);
    }

    /** From now on loses a share, from 0 to 1, of what the FOM sends best-effort. One seed gives the same losses in each run. */
    void loseBestEffort(double share, long seed);

    /** From now on delays each best-effort message by a random time in a range, so that messages can overtake each other. */
    void delayBestEffort(Duration shortest, Duration longest, long seed);

    /**
     * From now on is as unkind as a real RTI may be. Each callback, reliable ones too, comes after a random number of its receiver's ticks.
     * Different senders overtake each other, and messages of equal timestamp are shuffled. Nothing is lost, and each sender's messages
     * without a timestamp keep their order. One seed gives the same order in each run of a test on one thread.
     *
     * @param mostTicks the longest delay; 0 only shuffles equal timestamps
     * @since 1.1
     */
    void delayCallbacks(int mostTicks, long seed);

    /** Drops all updates and interactions that a federate sends, as if it hung. It stays a member, with its objects. */
    void silence(String federateName);

    /** Undoes {@link #silence}. What was dropped stays lost. */
    void unsilence(String federateName);

    /** Throws a federate out as if its process had died. Its objects follow its resign action, and it finds its connection lost. */
    void crash(String federateName);

    /**
     * Sets how many bytes of messages may wait for one federate, which by default is an eighth of the heap. At half of that a warning is
     * logged. Beyond it the federate is thrown out, as by {@link #crash}.
     */
    void limitBacklog(long bytes);

    /** How many updates all federates have sent, delivered or not. */
    long updatesSent();

    /** How many requests for values all federates have made, each for one object or one class. */
    long requestsSent();
}
