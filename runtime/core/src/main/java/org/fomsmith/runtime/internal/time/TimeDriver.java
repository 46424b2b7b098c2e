package org.fomsmith.runtime.internal.time;

import java.time.Duration;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.status.Status;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** Moves one kind of clock, and deals with the RTI's time services for it. */
public sealed interface TimeDriver permits FreeDriver, SteppedDriver, EventDriver {
    String NOT_DORMANT = "Time is enabled already. To enable it after joining, give the time policy withLaterStart().";

    /** Starts the clock, at joining or later. */
    void enable(StartRule rule);

    /** Whether the federate has joined without logical time, and has not enabled it yet. */
    boolean isDormant();

    /** It is false from enabling time until the federation's time is known. Nothing is sent meanwhile. */
    boolean isStarted();

    /** Whether a message that wants a timestamp can be sent now. If not, it waits, or goes without one where it cannot wait. */
    default boolean canStamp() {
        return isStarted();
    }

    /** Stops waiting for a time to stamp with, so that a federate which closes can send what it has. */
    void forceStart();

    /** Reads the clocks at the start of a tick. A clock that moves by itself does not pass the limit's position. */
    void beginTick(long limit);

    /** Whether the clock cannot go on without an exchange with the RTI. */
    boolean needsExchange();

    /** Whether the next exchange will request time. */
    boolean wantsRequest();

    /** Requests time if that is due. It must follow the tick's updates, whose timestamps the request would make too early. */
    void exchange(long nextEvent);

    /** The RTI has granted the last request. */
    void granted(long time);

    /** Takes at most one step, which does not pass the next event's position on the agenda. */
    void advance(long nextEvent);

    /** Holds a stepped clock, and its requests, while the federate waits for something else. */
    void setWaiting(boolean waiting);

    /** Tells the multiple of real time at which a loop ticks. It is infinite where nothing keeps a pace. */
    default void setPace(double speed) {}

    /** The clock's position on the agenda. */
    long now();

    /** The first position from some nanoseconds on that the clock can land on. */
    long roundedUp(long nanos);

    /** The position that the clock can land on which is nearest to some seconds. */
    long positionOf(double seconds);

    /** As {@link #positionOf(double)}, for nanoseconds up to {@link Nanos#END}. */
    long nearest(long nanos);

    /** What the clock shows. */
    default Duration exactTime() {
        return Duration.ofNanos(now());
    }

    /** Whether the clock is between two times of its own: it has not started, or the federate is waiting for something else. */
    boolean isSuspended();

    /**
     * How many tasks for the present time may add each other within one tick. The next waits for another tick, and may run late. In logical
     * time that tick has another time, so a chain is cut only when it seems to be endless.
     */
    default int longestChainOfTasks() {
        return 1000;
    }

    /** What simulation time would be if it were read now, between ticks. */
    double liveTime();

    boolean isRegulating();

    /** Whether this federate regulates, and has not been granted a timestamp's time yet. */
    boolean awaitsGrantOf(long timestamp);

    /** Whether a message with this timestamp, if it is delivered now, is later than the policy promises. */
    boolean isLaterThanPromised(long timestamp);

    /** The earliest timestamp from a wanted time on that the RTI takes, or {@link TimePort#NONE} where nothing is stamped. */
    long stamp(long wanted);

    /** The timestamp of what is sent now. */
    default long stamp() {
        return stamp(0);
    }

    /** The latest timestamp that an update or a deletion can have had so far. */
    default long latestStamp() {
        return stamp();
    }

    /** Whether two messages that this federate sends with one timestamp may arrive in either order. */
    boolean mayShuffleEqualStamps();

    /** For how many seconds after a timestamp a receiver may have to do without the next update. */
    double updateHorizon();

    /** The simulation time that a peer with the same policy may need to answer a request. */
    double roundTrip();

    /** The seconds on the clock by which requests are repeated. */
    double retryClock();

    /** The simulation time that passes in some wall time, or zero where the two are unrelated. */
    double simulatedIn(double wallSeconds);

    /** The nanoseconds that the last tick stands for when a loop keeps pace with the wall clock. */
    long pacedStep();

    /** The nanoseconds by which such a loop may fall behind and still catch up. */
    long longestBacklog();

    Status.Clock status();

    void save(SaveOutput out);

    void restore(SaveInput in);
}
