package org.fomsmith.recording.internal.play;

import java.io.IOException;
import java.time.Instant;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.Origin;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.internal.access.Internals;
import org.fomsmith.runtime.internal.onlook.Onlooker;
import org.fomsmith.runtime.value.ValidityTime;
import org.jspecify.annotations.Nullable;

/** Sends events with their recorded spacing, at some speed. */
final class WallTiming implements Timing {
    /** A tick sends no more than so many events that are late, so that requests are still answered. */
    private static final int MOST_IN_A_TICK = 10_000;

    /** Beyond this speed the clock jumps from event to event. */
    private static final double FASTEST = 1e5;

    /** A jump goes so many nanoseconds past its event, so that rounding cannot leave it short. */
    private static final long OVERSHOOT = 1000;

    private final double speed;
    private final Restamper restamper = new Restamper();
    private double jumpingClock;

    WallTiming(double speed) {
        this.speed = speed;
    }

    private boolean jumps() {
        return speed > FASTEST;
    }

    @Override
    public TimePolicy policy() {
        return jumps() ? TimePolicy.clock(() -> jumpingClock) : TimePolicy.wallClock(speed);
    }

    @Override
    public void begin(Ambassador ambassador, Playback playback) {
        // The time that publishing has taken is not part of the replay.
        ambassador.tick();
        long zero = ambassador.exactTime().toNanos();
        jumpingClock = OVERSHOOT / 1e9;
        Onlooker onlooker = Internals.of(ambassador, Onlooker.class);
        ambassador.onStep(dt ->
                playback.guarded(() -> sendDue(playback, ambassador.exactTime().toNanos() - zero, onlooker.utc())));
    }

    private void sendDue(Playback playback, long now, Instant utc) throws IOException {
        Script script = playback.script();
        for (int left = MOST_IN_A_TICK; left > 0 && script.hasNext() && script.due() <= now; left--) {
            playback.reach(script.due());
            Event event = script.next();
            playback.send(event, renewed(playback.origin(), event, now - playback.position(), utc));
        }
        boolean hasNext = script.hasNext();
        if (!hasNext || script.due() > now) {
            playback.reach(Math.min(now, script.length()));
        }
        if (!hasNext && playback.position() == script.length()) {
            playback.end();
        }
        jumpingClock = (Math.max(now, hasNext ? script.due() : script.length()) + OVERSHOOT) / 1e9;
    }

    /** The time of validity of an event that is sent some nanoseconds late. It is null where the tag has none. */
    private @Nullable ValidityTime renewed(Origin origin, Event event, long lateness, Instant utc) {
        ValidityTime recorded = origin.tagOf(event).validity();
        if (recorded == null || jumps()) {
            return null;
        }
        long age = lateness
                + restamper
                        .delayOf(event.sender(), recorded.instant(), origin.utcOf(event))
                        .toNanos();
        return ValidityTime.relative(utc.minusNanos((long) (age / speed)));
    }
}
