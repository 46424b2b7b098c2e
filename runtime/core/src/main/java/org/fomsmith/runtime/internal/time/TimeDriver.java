package org.fomsmith.runtime.internal.time;

import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.status.Status;

/** Moves one kind of clock, and deals with the RTI's time services for it. */
public sealed interface TimeDriver permits FreeDriver, SteppedDriver {

    /** Called once, right after joining. */
    void enable();

    /** Whether the federation's time is known, so that messages can be stamped. */
    boolean isStarted();

    /** Stops waiting for the federation's time, so that a federate which closes early can send what it has. */
    void forceStart();

    /** Reads the clocks at the start of a tick. */
    void beginTick();

    /** Whether the clock cannot go on without an exchange with the RTI. */
    boolean needsExchange();

    /** Whether the next exchange will request time. */
    boolean wantsRequest();

    /** Requests time if that is due. It must follow the tick's updates, whose timestamps the request would make too early. */
    void exchange();

    /** The RTI has granted the last request. */
    void granted();

    /** Takes at most one step, which does not pass the next event's position on the agenda. */
    void advance(long nextEvent);

    /** Holds a stepped clock, and its requests, while the federate waits for something else. */
    void setWaiting(boolean waiting);

    /** The clock's position on the agenda. */
    long now();

    /** The first position from some nanoseconds on that the clock can land on. */
    long roundedUp(long nanos);

    /** The position that the clock can land on which is nearest to some seconds. */
    long positionOf(double seconds);

    /** Whether the clock is between two times of its own: it has not started, or the federate is waiting for something else. */
    boolean isSuspended();

    /** How many tasks for the present time may add each other within one tick. The next waits for another tick, and may run late. */
    int longestChainOfTasks();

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
}
