package org.fomsmith.recording.internal.audit;

import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.EventClass;
import org.jspecify.annotations.Nullable;

/**
 * A fault, and how often it has been seen.
 *
 * @param example the first time
 */
public record Finding(Subject subject, long count, String example) {
    /**
     * What is counted together.
     *
     * @param sender null where the RTI does not tell
     * @param member empty where the fault is the whole message's
     * @param cause empty where none is known
     */
    public record Subject(Check check, @Nullable String sender, EventClass type, String member, String cause) {
        static Subject of(Check check, Event event, String member, String cause) {
            return new Subject(check, event.sender(), event.type(), member, cause);
        }

        public String place() {
            return type + (member.isEmpty() ? "" : "." + member);
        }
    }
}
