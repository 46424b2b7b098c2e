package org.fomsmith.runtime.internal.port;

/** The time services of one connection. Times are nanoseconds of logical time, whichever type the federation uses. */
public interface TimePort {
    /** No time: a message without a timestamp, or a federation without a regulator. */
    long NONE = Long.MIN_VALUE;

    /** The RTI has been asked, and has not answered yet. */
    long UNKNOWN = Long.MIN_VALUE + 1;

    /**
     * How a federate uses logical time.
     *
     * @param lookahead {@link TimePort#NONE} for a federate that does not regulate
     * @param step what its requests will be multiples of
     * @param seeksFederationTime false where it has been told its start, and does not ask for {@link TimePort#federationTime}
     */
    record Role(boolean isConstrained, long lookahead, long step, boolean seeksFederationTime) {
        public boolean isRegulating() {
            return lookahead != NONE;
        }
    }

    /**
     * Starts to use logical time, and waits until the RTI agrees. Messages without a timestamp go on arriving at any time.
     *
     * @return the logical time at which the RTI has put the federate
     */
    long enable(Role role);

    /**
     * For a new regulator: a timestamp that no peer can have passed before it heard of the regulation. It is {@link #NONE} where the time
     * from {@link #enable} sees to that, and may be {@link #UNKNOWN} at first.
     */
    long firstSafeStamp();

    /** Asks for a later time. All messages up to it arrive before {@link Callback.Granted}. */
    void request(long time);

    /**
     * Asks for a later time, or for that of the next message if it is earlier. Without lookahead the federate may still send for the granted
     * time, and may get more messages of it. A back end may also grant a time that has no message.
     */
    void requestNextMessage(long time);

    /** Whether one sender's messages of one timestamp arrive as they were sent. The standard does not promise that. */
    boolean keepsOrderOfEqualTimes();

    /** The earliest timestamp that another regulator can still send, or {@link #NONE}. */
    long galt();

    /**
     * The logical time of the slowest other regulator, as its management object reports it. It may be {@link #UNKNOWN} at first. It is {@link
     * #NONE} where nobody regulates, and where the RTI does not tell: {@link #enable} has then put this federate where a new regulator starts.
     */
    long federationTime();
}
