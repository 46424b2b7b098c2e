package org.fomsmith.recording.internal.watch;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.EventClass;
import org.fomsmith.recording.internal.store.RecordingWriter;
import org.jspecify.annotations.Nullable;

/** Writes what a tap hears into a recording. It commits four times a second, so that a kill loses little. */
public final class Taping implements AutoCloseable {
    private static final long COMMIT_NANOS = Duration.ofMillis(250).toNanos();

    /** A tick with a long backlog commits on its way, by the bytes that wait. */
    private static final int MOST_BYTES = 2 << 20;

    private static final int EVENT_BYTES = 200;

    private final Tap tap;
    private final RecordingWriter writer;
    private final List<Event> batch = new ArrayList<>();
    private long batchBytes;
    private long committedAt;
    private long messages;
    private boolean closed;
    private @Nullable IOException failure;

    public Taping(Tap tap, Set<EventClass> classes, Path file) throws IOException {
        this.tap = tap;
        this.writer = RecordingWriter.create(file, tap.origin());
        tap.ambassador().onStep(dt -> {
            if (tap.now() - committedAt >= COMMIT_NANOS) {
                commit(false);
            }
        });
        tap.start(classes, this::add);
    }

    /** Whether it has been neither closed nor stopped by a failure. */
    public boolean isRecording() {
        return !closed && failure == null;
    }

    /** How many messages are in the file. */
    public long messages() {
        return messages;
    }

    private void add(Event event) {
        if (isRecording()) {
            batch.add(event);
            batchBytes += EVENT_BYTES
                    + event.values().stream()
                            .mapToLong(value -> value.bytes().size())
                            .sum();
            if (batchBytes >= MOST_BYTES) {
                commit(false);
            }
        }
    }

    private void commit(boolean isLast) {
        if (!isRecording()) {
            return;
        }
        try {
            writer.commit(batch, tap.now(), isLast);
            messages += batch.stream().filter(Event::isMessage).count();
            committedAt = tap.now();
        } catch (IOException e) {
            failure = new IOException(
                    String.format(
                            Locale.ROOT,
                            "%s The recording has stopped. It can be read, and has the %d messages of the first %.1f s.",
                            e.getMessage(),
                            messages,
                            committedAt / 1e9),
                    e);
        }
        batch.clear();
        batchBytes = 0;
    }

    /** Writes the rest. It throws the failure that has stopped the recording, if one has. */
    @Override
    public void close() throws IOException {
        if (closed) {
            return;
        }
        commit(true);
        closed = true;
        try (writer) {
            if (failure != null) {
                throw failure;
            }
        }
    }
}
