package org.fomsmith.recording.internal.play;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.fomsmith.dynamic.internal.classes.Classes;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.EventClass;
import org.fomsmith.recording.internal.store.Cursor;
import org.fomsmith.recording.internal.store.Recording;
import org.fomsmith.runtime.value.Bytes;

/** What a replay sends, and when: first the state at its start, and then the events of its classes. */
final class Script {
    private final Cursor cursor;
    private final Set<EventClass> classes;
    private final long start;
    private final long end;
    private final Queue<Event> opening;

    /** Reads up to the start, and tells the share of the recording that it has passed. */
    Script(Recording recording, PlaySettings settings, Classes<Bytes> raw, DoubleConsumer seeking) throws IOException {
        this.classes = recording.origin().catalog().select(settings.classes());
        classes.retainAll(new HashSet<>(recording.classes()));
        Optional<Recording.Span> logical = settings.inLogicalTime() ? recording.logicalSpan() : Optional.empty();
        Recording.Span span = logical.orElse(new Recording.Span(0, recording.length()));
        if (settings.from().compareTo(Duration.ofNanos(span.last())) > 0) {
            throw new IllegalArgumentException("The recording ends at " + span.last() / 1e9 + " s"
                    + (logical.isPresent() ? " of logical time" : "") + ", before the start of the replay.");
        }
        this.cursor = logical.isPresent() ? recording.inLogicalOrder() : recording.inArrivalOrder();
        this.start = Math.max(span.first(), settings.from().toNanos());
        this.end = span.last();
        Scene scene = new Scene(raw);
        while (start > span.first() && hasEvent() && cursor.time() < start) {
            long time = Math.max(cursor.time(), span.first());
            scene.apply(cursor.next(), time);
            seeking.accept((double) (time - span.first()) / (start - span.first()));
        }
        this.opening = new ArrayDeque<>(scene.updatesAt(start));
    }

    Set<EventClass> classes() {
        return classes;
    }

    /** In nanoseconds of the recording. */
    long start() {
        return start;
    }

    long length() {
        return end - start;
    }

    boolean hasNext() throws IOException {
        return !opening.isEmpty() || hasEvent();
    }

    private boolean hasEvent() throws IOException {
        while (cursor.hasNext()
                && !(cursor.peek().isMessage() && classes.contains(cursor.peek().type()))) {
            cursor.next();
        }
        return cursor.hasNext();
    }

    /** The nanoseconds from the start to the next event. There must be one. */
    long due() {
        return opening.isEmpty() ? Math.max(0, cursor.time() - start) : 0;
    }

    Event next() {
        return opening.isEmpty() ? cursor.next() : opening.remove();
    }
}
