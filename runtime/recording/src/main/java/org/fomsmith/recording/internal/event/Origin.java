package org.fomsmith.recording.internal.event;

import java.time.Duration;
import java.time.Instant;
import org.fomsmith.dynamic.internal.tree.Trees;
import org.fomsmith.parser.internal.model.Tag;
import org.fomsmith.runtime.internal.onlook.TagParts;
import org.fomsmith.runtime.value.ValidityTime;

/**
 * Where some events were seen, and all that it takes to understand them.
 *
 * @param timeUnit what 1 stands for in the federation's integer time, or zero for floating-point time
 */
public record Origin(Catalog catalog, String federation, Instant start, Duration timeUnit, boolean carriesBinaryTags) {
    /** RPR 2's timestamps start anew each hour, so they cannot tell a longer step. */
    public static final Duration LONGEST_STEP = Duration.ofMinutes(30);

    /** The time from one timestamp of a sender to that of a later event. */
    public Duration stepBetween(ValidityTime earlier, ValidityTime later, Event event) {
        return stampIn(event) == Tag.Timestamp.BINARY
                ? Duration.between(earlier.instant(), later.instant())
                : Duration.between(
                        earlier.instant(),
                        ValidityTime.of(later.toRprTimestamp(), earlier.instant())
                                .instant());
    }

    public Trees trees() {
        return catalog.fom().trees();
    }

    public Instant utcOf(Event event) {
        return start.plusNanos(event.arrival());
    }

    /** The timestamp that the FOM declares in an event's tag, if the RTI can carry it. */
    public Tag.Timestamp stampIn(Event event) {
        Tag.Timestamp declared = switch (event.kind()) {
            case UPDATE -> catalog.fom().timestampIn(Tag.Kind.UPDATE);
            case INTERACTION -> catalog.fom().timestampIn(Tag.Kind.INTERACTION);
            case REMOVE -> catalog.fom().timestampIn(Tag.Kind.DELETE);
            case DISCOVER, REQUEST -> Tag.Timestamp.NONE;
        };
        return declared == Tag.Timestamp.BINARY && !carriesBinaryTags ? Tag.Timestamp.NONE : declared;
    }

    public TagParts tagOf(Event event) {
        Tag.Timestamp stamp = stampIn(event);
        return stamp == Tag.Timestamp.NONE
                ? new TagParts(null, event.tag())
                : TagParts.of(event.tag(), stamp == Tag.Timestamp.BINARY, utcOf(event));
    }
}
