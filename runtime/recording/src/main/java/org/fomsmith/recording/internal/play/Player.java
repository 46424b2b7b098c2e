package org.fomsmith.recording.internal.play;

import java.io.IOException;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.fomsmith.dynamic.internal.classes.Classes;
import org.fomsmith.recording.internal.store.Recording;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.value.Bytes;

/** Sends a recording's events when the clock of its Ambassador reaches them. */
public final class Player implements AutoCloseable {
    private final Recording recording;
    private final Ambassador ambassador;
    private final Resender resender;
    private final Playback playback;

    private Player(
            Recording recording,
            PlaySettings settings,
            Function<AmbassadorBuilder, Ambassador> joiner,
            Consumer<String> warnings,
            DoubleConsumer seeking)
            throws IOException {
        this.recording = recording;
        Classes<Bytes> classes = Classes.raw(recording.origin().catalog().fom(), true);
        Script script = new Script(recording, settings, classes, seeking);
        Duration unit = recording.origin().timeUnit();
        Timing timing = settings.inLogicalTime() ? new LogicalTiming(unit) : new WallTiming(settings.speed());
        this.ambassador = joiner.apply(Ambassador.builder(classes.fom())
                .name("replay")
                .timePolicy(unit.isZero() ? timing.policy() : timing.policy().withIntegerTime(unit)));
        this.resender = new Resender(ambassador, classes, warnings);
        this.playback = new Playback(recording.origin(), script, resender);
        script.classes().forEach(resender::publish);
        timing.begin(ambassador, playback);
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
            return new Player(recording, settings, joiner, warnings, seeking);
        } catch (IOException | RuntimeException e) {
            recording.close();
            throw e;
        }
    }

    public Ambassador ambassador() {
        return ambassador;
    }

    public boolean isDone() {
        return playback.isDone();
    }

    public long sent() {
        return resender.sent();
    }

    /** The share that has been played, from 0 to 1. */
    public double progress() {
        long length = playback.script().length();
        return length == 0 ? 1 : (double) playback.position() / length;
    }

    /** The recorded time that it covers. */
    public Duration length() {
        return Duration.ofNanos(playback.script().length());
    }

    @Override
    public void close() throws IOException {
        playback.end();
        recording.close();
        playback.rethrow();
    }
}
