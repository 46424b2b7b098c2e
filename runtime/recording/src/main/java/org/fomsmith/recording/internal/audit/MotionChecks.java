package org.fomsmith.recording.internal.audit;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.fomsmith.dynamic.internal.classes.Classes;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.EventTracks;
import org.fomsmith.recording.internal.event.Origin;
import org.fomsmith.runtime.internal.onlook.Track;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.motion.Algorithm;
import org.fomsmith.runtime.motion.DeadReckoning;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.ValidityTime;
import org.jspecify.annotations.Nullable;

/** Checks that each update of a position is near where dead reckoning had put the object. */
final class MotionChecks {
    /** What a sender in wall time is given to notice a manoeuvre, in seconds. */
    private static final double FRAME = 0.25;

    private static final double DOUBT_OF_ARRIVAL = 0.25;
    private static final double DOUBT_OF_TAG = 0.05;

    /** A simple model turns at once at a waypoint. So an orientation counts only if it is off so many times in a row. */
    private static final int FEWEST_TURNS = 3;

    private static final int MOST_SENDERS = 10_000;

    /** An object, and the update that has last given its position. */
    private static final class Followed {
        private final Track track;
        private @Nullable Event last;
        private double time;

        /** As all updates so far give it, at that time. */
        private @Nullable Motion motion;

        private int turnsOff;

        private Followed(Track track) {
            this.track = track;
        }
    }

    /** A sender's latest timestamp, and the shortest step between two of them. */
    private record Steps(long latest, long shortest) {}

    private final Origin origin;
    private final Classes<Bytes> classes;
    private final DeadReckoning thresholds;
    private final Findings findings;
    private final Map<Long, Followed> objects = new HashMap<>();
    private final Map<String, Steps> steps = new HashMap<>();

    MotionChecks(Origin origin, DeadReckoning thresholds, Findings findings) {
        this.origin = origin;
        this.classes = Classes.raw(origin.catalog().fom(), true);
        this.thresholds = thresholds;
        this.findings = findings;
    }

    void forget(Event removal) {
        objects.remove(removal.instance().id());
    }

    void check(Event update) {
        update.timestamp().ifPresent(timestamp -> noteStep(update, timestamp));
        FomClass type = update.type().definition();
        Followed object = objects.computeIfAbsent(
                update.instance().id(), id -> new Followed(new Track(classes.objectClass(type))));
        Track track = object.track;
        if (!track.hasVelocity()) {
            return;
        }
        List<Deviation.Interval> intervals = object.last == null ? List.of() : intervals(object.last, update);
        Motion before = object.motion;
        double time = object.time + (intervals.isEmpty() ? 0 : intervals.get(0).length());
        EventTracks.apply(update, classes, track, time);
        Attribute<?, ?> position = track.position().orElseThrow();
        Motion after = track.motionAt(time).orElse(null);
        if (update.members().get(position.index())) {
            if (after != null && !after.isFinite()) {
                findings.add(Check.DEAD_RECKONING, update, position.name(), "a number is not finite", after::toString);
            } else if (before != null
                    && after != null
                    && !intervals.isEmpty()
                    && !isSentEachFrame(before, intervals.get(0))) {
                judge(
                        object,
                        update,
                        position,
                        intervals.stream()
                                .map(each -> Deviation.of(before, after, each, thresholds))
                                .toList(),
                        intervals.get(0));
            }
            object.last = update;
            object.time = time;
        }
        object.motion = after == null ? null : after.at(object.time);
    }

    /** Without extrapolation a fast object breaks any threshold, however often it is sent. */
    private static boolean isSentEachFrame(Motion before, Deviation.Interval interval) {
        return before.algorithm() == Algorithm.STATIC && interval.length() <= interval.frame();
    }

    /** A fault must show in every reading of the time, so that a bad clock is not taken for bad motion. */
    private void judge(
            Followed object,
            Event update,
            Attribute<?, ?> position,
            List<Deviation> deviations,
            Deviation.Interval interval) {
        Deviation first = deviations.get(0);
        if (deviations.stream().allMatch(Deviation::breaksPosition)) {
            findings.add(
                    Check.DEAD_RECKONING,
                    update,
                    position.name(),
                    "position",
                    () -> String.format(
                            Locale.ROOT,
                            "it is %s m from where its update of %.2f s before had put it. The threshold is %s m",
                            String.format(Locale.ROOT, first.metres() < 1e9 ? "%.1f" : "%.1e", first.metres()),
                            interval.length(),
                            thresholds.positionThreshold()));
        }
        object.turnsOff = deviations.stream().allMatch(Deviation::breaksOrientation) ? object.turnsOff + 1 : 0;
        if (object.turnsOff >= FEWEST_TURNS) {
            findings.add(
                    Check.DEAD_RECKONING,
                    update,
                    position.name(),
                    "orientation",
                    () -> String.format(
                            Locale.ROOT,
                            "it is turned %.1f degrees from where its update of %.2f s before had put it. The threshold is %.1f degrees",
                            Math.toDegrees(first.radians()),
                            interval.length(),
                            Math.toDegrees(thresholds.orientationThreshold())));
        }
    }

    /** The most exact comes first. There is none where only one update has a timestamp. */
    private List<Deviation.Interval> intervals(Event earlier, Event later) {
        if (earlier.timestamp().isPresent() != later.timestamp().isPresent()) {
            return List.of();
        }
        if (later.timestamp().isPresent()) {
            long step = later.timestamp().getAsLong() - earlier.timestamp().getAsLong();
            long shortest = steps.getOrDefault(String.valueOf(later.sender()), new Steps(0, Long.MAX_VALUE))
                    .shortest();
            // An update is for a lookahead on, which is commonly another step.
            double frame = 2 * (shortest == Long.MAX_VALUE ? Math.abs(step) : shortest) / 1e9;
            return List.of(new Deviation.Interval(step / 1e9, 0, Math.max(FRAME, frame)));
        }
        Deviation.Interval byArrival =
                new Deviation.Interval(later.seconds() - earlier.seconds(), DOUBT_OF_ARRIVAL, FRAME);
        ValidityTime from = origin.tagOf(earlier).validity();
        ValidityTime to = origin.tagOf(later).validity();
        if (from == null || to == null || !Objects.equals(earlier.sender(), later.sender())) {
            return List.of(byArrival);
        }
        return List.of(
                new Deviation.Interval(seconds(origin.stepBetween(from, to, later)), DOUBT_OF_TAG, FRAME), byArrival);
    }

    private void noteStep(Event update, long timestamp) {
        if (steps.size() < MOST_SENDERS) {
            steps.merge(
                    String.valueOf(update.sender()),
                    new Steps(timestamp, Long.MAX_VALUE),
                    (before, now) -> timestamp <= before.latest()
                            ? before
                            : new Steps(timestamp, Math.min(before.shortest(), timestamp - before.latest())));
        }
    }

    private static double seconds(Duration duration) {
        return duration.toSeconds() + duration.toNanosPart() / 1e9;
    }
}
