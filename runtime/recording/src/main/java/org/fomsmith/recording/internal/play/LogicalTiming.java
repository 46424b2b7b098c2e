package org.fomsmith.recording.internal.play;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.TimePolicy;

/** Regulates time, and sends each event for its recorded timestamp. */
final class LogicalTiming implements Timing {
    private static final Duration SHORTEST_LOOKAHEAD = Duration.ofNanos(1000);
    private static final Duration IDLE_STEP = Duration.ofSeconds(1);

    private final long unit;
    private final Duration lookahead;

    /** A unit of zero stands for floating-point time. */
    LogicalTiming(Duration timeUnit) {
        this.unit = Math.max(1, timeUnit.toNanos());
        this.lookahead = timeUnit.isZero() ? SHORTEST_LOOKAHEAD : timeUnit;
    }

    @Override
    public TimePolicy policy() {
        return TimePolicy.nextEvent(lookahead);
    }

    /** The recorded timestamps are kept, unless the federation is past the first. */
    @Override
    public void begin(Ambassador ambassador, Playback playback) {
        ambassador.at(
                Duration.ZERO,
                () -> playback.guarded(() -> {
                    long earliest = ambassador
                            .exactNextTimestamp()
                            .orElse(ambassador.exactTime().plus(lookahead))
                            .toNanos();
                    scheduleNext(
                            ambassador, playback, Math.max(playback.script().start(), earliest));
                }));
    }

    /** The offset is the logical time of the script's start. */
    private void scheduleNext(Ambassador ambassador, Playback playback, long offset) throws IOException {
        Script script = playback.script();
        if (!script.hasNext()) {
            playback.end();
            keepTimeMoving(ambassador);
            return;
        }
        long due = script.due();
        ambassador.at(
                Duration.ofNanos((offset + due) / unit * unit).minus(lookahead),
                () -> playback.guarded(() -> {
                    playback.reach(due);
                    while (script.hasNext() && script.due() == due) {
                        playback.send(script.next(), null);
                    }
                    scheduleNext(ambassador, playback, offset);
                }));
    }

    /** A clock without a task would stand still, and keep a constrained peer from the last messages. */
    private void keepTimeMoving(Ambassador ambassador) {
        ambassador.at(
                ambassador.exactTime().plus(Collections.max(List.of(lookahead, IDLE_STEP))),
                () -> keepTimeMoving(ambassador));
    }
}
