package org.fomsmith.rti.hla.internal.callbacks;

import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.value.Bytes;

/** What an RTI can carry in a tag, and what has to travel there besides. Each default is what the standard says. */
public interface Tagging {
    Tagging STANDARD = new Tagging() {};

    /** Whether any bytes arrive as they are, and not only text. */
    default boolean carriesBinary() {
        return true;
    }

    /** Refuses a tag that would not arrive as it is. */
    default void check(Bytes tag) {}

    /** The tag for a message that a federate which does not regulate sends with a time. */
    default byte[] withTime(byte[] tag, long nanos) {
        return tag;
    }

    /** The time that {@link #withTime} has put into a tag, or {@link TimePort#NONE}. */
    default long timeIn(byte[] tag) {
        return TimePort.NONE;
    }

    /** A tag that has a time in it, without that. */
    default byte[] withoutTime(byte[] tag) {
        return tag;
    }
}
