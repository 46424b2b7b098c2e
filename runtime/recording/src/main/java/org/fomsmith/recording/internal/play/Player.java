package org.fomsmith.recording.internal.play;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.fomsmith.dynamic.internal.classes.Classes;
import org.fomsmith.parser.internal.model.Tag;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.store.Recording;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.internal.access.Internals;
import org.fomsmith.runtime.internal.onlook.Onlooker;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.ValidityTime;
import org.jspecify.annotations.Nullable;

/** Sends a recording's events when the clock of its Ambassador reaches them. */
public final class Player implements AutoCloseable {
    /** A tick sends no more than so many events that are late, so that requests are still answered. */
    private static final int MOST_IN_A_TICK = 10_000;

    /** Beyond this speed the clock jumps from event to event. */
    private static final double FASTEST = 1e5;

    private static final Duration SHORTEST_LOOKAHEAD = Duration.ofNanos(1000);

    private static final Duration IDLE_STEP = Duration.ofSeconds(1);

    private final Recording recording;
    private final PlaySettings settings;
    private final Script script;
    private final Duration lookahead;
    private final Ambassador ambassador;
    private final Resender resender;
    private final Restamper restamper = new Restamper();

    /** The time on the Ambassador's clock that the script's start stands for. */
    private long zero;

    /** The nanoseconds of the script that have been played. */
    private long position;

    private double jumpingClock;
    private boolean done;
    private @Nullable Exception failure;

    private Player(
            Recording recording,
            PlaySettings settings,
            Function<AmbassadorBuilder, Ambassador> joiner,
            Consumer<String> warnings,
            DoubleConsumer seeking)
            throws IOException {
        this.recording = recording;
        this.settings = settings;
        Classes<Bytes> classes = Classes.raw(recording.origin().catalog().fom(), true);
        this.script = new Script(recording, settings, classes, seeking);
        Duration unit = recording.origin().timeUnit();
        this.lookahead = unit.isZero() ? SHORTEST_LOOKAHEAD : unit;
        TimePolicy policy = settings.inLogicalTime()
                ? TimePolicy.nextEvent(lookahead)
                : jumps() ? TimePolicy.clock(() -> jumpingClock) : TimePolicy.wallClock(settings.speed());
        this.ambassador = joiner.apply(Ambassador.builder(classes.fom())
                .name("replay")
                .timePolicy(unit.isZero() ? policy : policy.withIntegerTime(unit)));
        this.resender = new Resender(ambassador, classes, warnings);
    }

    /**
     * Reads up to the start, joins and publishes. The recording is closed with the player, or at once if this fails.
     *
     * @param seeking hears how much of the way to the start has been read, from 0 to 1
     */
    public static Player start(
            Recording recording,
            PlaySettings settings,
            Function<AmbassadorBuilder, Ambassador> joiner,
            Consumer<String> warnings,
            DoubleConsumer seeking)
            throws IOException {
        try {
            Player player = new Player(recording, settings, joiner, warnings, seeking);
            player.begin();
            return player;
        } catch (IOException | RuntimeException e) {
            recording.close();
            throw e;
        }
    }

    private boolean jumps() {
        return settings.speed() > FASTEST;
    }

    private void begin() {
        script.classes().forEach(resender::publish);
        if (settings.inLogicalTime()) {
            ambassador.at(Duration.ZERO, () -> guarded(this::enterLogicalTime));
        } else {
            // The time that publishing has taken is not part of the replay.
            ambassador.tick();
            zero = ambassador.exactTime().toNanos();
            jumpingClock = SHORTEST_LOOKAHEAD.toNanos() / 1e9;
            ambassador.onStep(dt -> guarded(this::sendDue));
        }
    }

    /** The recorded timestamps are kept, unless the federation is past the first. */
    private void enterLogicalTime() throws IOException {
        long earliest = ambassador
                .exactNextTimestamp()
                .orElse(ambassador.exactTime().plus(lookahead))
                .toNanos();
        zero = Math.max(script.start(), earliest);
        scheduleNext();
    }

    private void scheduleNext() throws IOException {
        done = !script.hasNext();
        if (done) {
            keepTimeMoving();
        } else {
            long due = script.due();
            long unit = Math.max(1, recording.origin().timeUnit().toNanos());
            ambassador.at(
                    Duration.ofNanos((zero + due) / unit * unit).minus(lookahead),
                    () -> guarded(() -> {
                        position = due;
                        while (script.hasNext() && script.due() == due) {
                            Event event = script.next();
                            resender.send(event, userTag(event), null);
                        }
                        scheduleNext();
                    }));
        }
    }

    /** A clock without a task would stand still, and keep a constrained peer from the last messages. */
    private void keepTimeMoving() {
        ambassador.at(
                ambassador.exactTime().plus(Collections.max(List.of(lookahead, IDLE_STEP))), this::keepTimeMoving);
    }

    private void sendDue() throws IOException {
        long now = ambassador.exactTime().toNanos() - zero;
        for (int left = MOST_IN_A_TICK; left > 0 && script.hasNext() && script.due() <= now; left--) {
            position = script.due();
            Event event = script.next();
            resender.send(event, userTag(event), renewed(event, now - position));
        }
        boolean hasNext = script.hasNext();
        position = hasNext && script.due() <= now ? position : Math.min(now, script.length());
        done = !hasNext && position == script.length();
        jumpingClock = (Math.max(now, hasNext ? script.due() : script.length()) + SHORTEST_LOOKAHEAD.toNanos()) / 1e9;
    }

    /** The runtime ends RPR 2's tag itself. */
    private Bytes userTag(Event event) {
        Bytes tag = recording.origin().tagOf(event).userTag();
        int zeroAt = recording.origin().stampIn(event) == Tag.Timestamp.TEXT ? tag.indexOf(0) : -1;
        return zeroAt < 0 ? tag : Bytes.copyOf(tag.toArray(), 0, zeroAt);
    }

    /** The time of validity of an event that is sent some nanoseconds late. It is null where the tag has none. */
    private @Nullable ValidityTime renewed(Event event, long lateness) {
        ValidityTime recorded = recording.origin().tagOf(event).validity();
        if (recorded == null || jumps()) {
            return null;
        }
        long age = lateness
                + restamper
                        .delayOf(
                                event.sender(),
                                recorded.instant(),
                                recording.origin().utcOf(event))
                        .toNanos();
        return ValidityTime.relative(
                Internals.of(ambassador, Onlooker.class).utc().minusNanos((long) (age / settings.speed())));
    }

    private interface Step {
        void run() throws IOException;
    }

    /** A failure ends the replay, and is thrown when it is closed. */
    private void guarded(Step step) {
        try {
            if (!done) {
                step.run();
            }
        } catch (IOException | RtiException e) {
            failure = e;
            done = true;
        }
    }

    public Ambassador ambassador() {
        return ambassador;
    }

    public boolean isDone() {
        return done;
    }

    public long sent() {
        return resender.sent();
    }

    /** The share that has been played, from 0 to 1. */
    public double progress() {
        return script.length() == 0 ? 1 : (double) position / script.length();
    }

    /** The recorded time that it covers. */
    public Duration length() {
        return Duration.ofNanos(script.length());
    }

    @Override
    public void close() throws IOException {
        done = true;
        recording.close();
        if (failure instanceof IOException unreadable) {
            throw unreadable;
        }
        if (failure instanceof RtiException refused) {
            throw refused;
        }
    }
}
