package org.fomsmith.recording.internal.event;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalLong;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * One thing that an onlooker has seen or done.
 *
 * @param arrival nanoseconds of wall time since the start
 * @param object null for an interaction
 * @param sender null where the RTI does not tell
 * @param tag the whole tag, as the RTI delivered it
 * @param timestamp nanoseconds of logical time, if it has one
 * @param values in the order of the class's members. Those of a request have no bytes
 */
public record Event(
        Kind kind,
        long arrival,
        EventClass type,
        @Nullable Instance object,
        @Nullable String sender,
        Bytes tag,
        OptionalLong timestamp,
        List<Datum> values) {
    /** Recordings hold these names in lower case. */
    public enum Kind {
        DISCOVER,
        UPDATE,
        REMOVE,
        INTERACTION,
        /** The onlooker has asked for values. */
        REQUEST;

        private final String word = name().toLowerCase(Locale.ROOT);

        public String word() {
            return word;
        }
    }

    /** An object. A name may be used again, but an id is not. */
    public record Instance(long id, String name) {}

    /** The bytes of one attribute or parameter. */
    public record Datum(EventClass.Member member, Bytes bytes) {
        /** Decodes them, or throws a DecodeException. */
        public Object tree() {
            return member.codec().decode(bytes.toArray());
        }
    }

    /** The object of an event that is not an interaction. */
    public Instance instance() {
        return Objects.requireNonNull(object);
    }

    /** Whether another federate caused it. */
    public boolean isMessage() {
        return kind != Kind.REQUEST;
    }

    public Event withSender(@Nullable String name) {
        return new Event(kind, arrival, type, object, name, tag, timestamp, values);
    }

    public double seconds() {
        return arrival / 1e9;
    }

    /** The indexes of the members that it has. */
    public BitSet members() {
        BitSet indexes = new BitSet();
        values.forEach(value -> indexes.set(value.member().index()));
        return indexes;
    }
}
