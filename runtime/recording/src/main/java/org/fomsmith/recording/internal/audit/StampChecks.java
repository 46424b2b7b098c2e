package org.fomsmith.recording.internal.audit;

import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.fomsmith.parser.internal.model.Tag;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.EventClass;
import org.fomsmith.recording.internal.event.Origin;
import org.fomsmith.runtime.value.ValidityTime;
import org.jspecify.annotations.Nullable;

/** Checks RPR's timestamp in the tags of updates and interactions, where the FOM declares one. */
final class StampChecks {
    /** Best-effort messages may overtake each other by less. */
    private static final Duration LONGEST_OVERTAKING = Duration.ofSeconds(2);

    private static final Duration LARGEST_SKEW = Duration.ofSeconds(10);
    private static final long SHORTEST_STANDSTILL = Duration.ofSeconds(1).toNanos();
    private static final int FEWEST_REPEATS = 3;
    private static final int MOST_INTERACTION_STREAMS = 10_000;

    /** The last timestamp of a stream of messages, when it first arrived, and how often it has. */
    private record Last(@Nullable String sender, ValidityTime stamp, long since, int repeats) {}

    private record Stream(@Nullable String sender, EventClass type) {}

    private final Origin origin;
    private final Findings findings;
    private final Map<Long, Last> objects = new HashMap<>();
    private final Map<Stream, Last> interactions = new HashMap<>();

    StampChecks(Origin origin, Findings findings) {
        this.origin = origin;
        this.findings = findings;
    }

    void check(Event event) {
        if (origin.stampIn(event) == Tag.Timestamp.NONE) {
            return;
        }
        ValidityTime stamp = origin.tagOf(event).validity();
        if (stamp == null) {
            findings.add(
                    Check.BAD_TIMESTAMP,
                    event,
                    "",
                    "the tag does not start with the timestamp that the FOM declares",
                    () -> "the tag is " + Findings.hex(event.tag()));
            return;
        }
        Duration skew = Duration.between(origin.utcOf(event), stamp.instant());
        if (stamp.isAbsolute() && skew.abs().compareTo(LARGEST_SKEW) > 0) {
            findings.add(
                    Check.BAD_TIMESTAMP,
                    event,
                    "",
                    "it claims to be UTC, and is far from the onlooker's clock",
                    () -> "it is " + skew.abs().toSeconds() + " s " + (skew.isNegative() ? "behind" : "ahead") + ", in "
                            + Findings.hex(event.tag()));
        }
        if (event.object() != null) {
            objects.compute(event.instance().id(), (id, last) -> follow(last, stamp, event));
        } else if (interactions.size() < MOST_INTERACTION_STREAMS) {
            interactions.compute(
                    new Stream(event.sender(), event.type()), (stream, last) -> follow(last, stamp, event));
        }
    }

    void forget(Event removal) {
        objects.remove(removal.instance().id());
    }

    private Last follow(@Nullable Last last, ValidityTime stamp, Event event) {
        if (last == null || !Objects.equals(last.sender(), event.sender())) {
            return new Last(event.sender(), stamp, event.arrival(), 1);
        }
        Duration step = origin.stepBetween(last.stamp(), stamp, event);
        if (step.isZero()) {
            long stood = event.arrival() - last.since();
            if (last.repeats() + 1 >= FEWEST_REPEATS && stood >= SHORTEST_STANDSTILL) {
                findings.add(
                        Check.STUCK_TIMESTAMP,
                        event,
                        "",
                        "",
                        () -> String.format(
                                Locale.ROOT, "the tag has said %s for %.1f s", stamp.toRprTimestamp(), stood / 1e9));
            }
            return new Last(event.sender(), stamp, last.since(), last.repeats() + 1);
        }
        // Interactions from unnamed senders may have different clocks.
        if (step.negated().compareTo(LONGEST_OVERTAKING) > 0
                && (event.object() != null || event.sender() != null)
                && event.arrival() - last.since() < Origin.LONGEST_STEP.toNanos()) {
            findings.add(
                    Check.BAD_TIMESTAMP,
                    event,
                    "",
                    "it goes backwards",
                    () -> "it is " + step.negated().toSeconds() + " s before the one before, in "
                            + Findings.hex(event.tag()));
        }
        return new Last(event.sender(), stamp, event.arrival(), 1);
    }
}
