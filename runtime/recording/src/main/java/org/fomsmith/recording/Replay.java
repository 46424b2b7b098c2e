package org.fomsmith.recording;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.fomsmith.recording.internal.play.PlaySettings;
import org.fomsmith.recording.internal.play.Player;
import org.fomsmith.recording.internal.store.Recording;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;

/**
 * A federate that sends the messages of a recording again, as its Ambassador is ticked. It answers requests, so a late joiner gets the
 * state. Its objects stay until the Ambassador is closed.
 *
 * @since 1.1
 */
public final class Replay implements AutoCloseable {
    private final Player player;

    private Replay(Player player) {
        this.player = player;
    }

    /** Starts to describe a replay of a recording. */
    public static Builder builder(Path recording) {
        return new Builder(recording);
    }

    /** The Ambassador that the joiner has given. It is the caller's to tick and to close. */
    public Ambassador ambassador() {
        return player.ambassador();
    }

    /** The recorded time from the start of the replay to its end, whatever the speed. */
    public Duration length() {
        return player.length();
    }

    /** Whether it has reached the end, or has failed. */
    public boolean isDone() {
        return player.isDone();
    }

    /**
     * Stops, and closes the file.
     *
     * @throws IOException if the replay has ended early, as the file is damaged
     */
    @Override
    public void close() throws IOException {
        player.close();
    }

    /** The settings. By default all classes are played from the start, as fast as they were recorded. */
    public static final class Builder {
        private final Path recording;
        private double speed = 1;
        private boolean inLogicalTime;
        private Duration from = Duration.ZERO;
        private List<String> classes = List.of();

        private Builder(Path recording) {
            this.recording = recording;
        }

        /** A multiple of the recorded speed. At infinity each tick jumps to the next messages. In logical time the caller's pace decides instead. */
        public Builder speed(double multiple) {
            this.speed = multiple;
            return this;
        }

        /** Regulates time, and sends each message for its recorded timestamp. A recording without timestamps takes its times of arrival. */
        public Builder inLogicalTime() {
            this.inLogicalTime = true;
            return this;
        }

        /** Starts at a time since the start of the recording or, in logical time, at a timestamp. The state at that moment is sent first. */
        public Builder from(Duration time) {
            this.from = time;
            return this;
        }

        /** Plays only some classes, with their subclasses. The patterns are those of the plugin's {@code includes}. */
        public Builder classes(List<String> patterns) {
            this.classes = List.copyOf(patterns);
            return this;
        }

        /**
         * Joins with the recording's FOM, and publishes.
         *
         * @param joiner names the federation and joins it, as {@code TestFederation::join} does
         * @throws IllegalArgumentException if a setting does not fit the recording
         */
        public Replay start(Function<AmbassadorBuilder, Ambassador> joiner) throws IOException {
            PlaySettings settings = new PlaySettings(speed, inLogicalTime, from, classes);
            Consumer<String> log = line -> System.getLogger("org.fomsmith").log(System.Logger.Level.WARNING, line);
            return new Replay(Player.start(Recording.open(recording), settings, joiner, log, share -> {}));
        }
    }
}
