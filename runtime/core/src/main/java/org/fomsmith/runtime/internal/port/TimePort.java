package org.fomsmith.runtime.internal.port;

/** The time services of one connection. Times are nanoseconds of logical time, whichever type the federation uses. */
public interface TimePort {
    /** No time: a message without a timestamp, or a federation without a regulator. */
    long NONE = Long.MIN_VALUE;

    /** The RTI has been asked, and has not answered yet. */
    long UNKNOWN = Long.MIN_VALUE + 1;

    /**
     * Starts to use logical time, and waits until the RTI agrees. Messages without a timestamp go on arriving at any time.
     *
     * @param lookahead zero for a federate that does not regulate
     * @param step what its requests will be multiples of
     * @return the logical time at which the RTI has put the federate
     */
    long enable(boolean constrained, long lookahead, long step);

    /**
     * For a new regulator: a timestamp that no peer can have passed before it heard of the regulation. It is {@link #NONE} where the time
     * from {@link #enable} sees to that, and may be {@link #UNKNOWN} at first.
     */
    long firstSafeStamp();

    /** Asks for a later time. All messages up to it arrive before {@link Callback.Granted}. */
    void request(long time);

    /** Whether one sender's messages of one timestamp arrive as they were sent. The standard does not promise that. */
    boolean keepsOrderOfEqualTimes();

    /** The earliest timestamp that another regulator can still send, or {@link #NONE}. */
    long galt();

    /** A time below GALT that the slowest other regulator has about reached, or {@link #NONE} or {@link #UNKNOWN}. */
    long federationTime();
}
