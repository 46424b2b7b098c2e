package org.fomsmith.recording.internal.play;

import java.io.IOException;
import org.fomsmith.parser.internal.model.Tag;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.Origin;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.ValidityTime;
import org.jspecify.annotations.Nullable;

/** How far a script has been sent, and whether that has ended. */
final class Playback {
    interface Step {
        void run() throws IOException;
    }

    private final Origin origin;
    private final Script script;
    private final Resender resender;

    /** The nanoseconds of the script that have been played. */
    private long position;

    private boolean done;
    private @Nullable Exception failure;

    Playback(Origin origin, Script script, Resender resender) {
        this.origin = origin;
        this.script = script;
        this.resender = resender;
    }

    Origin origin() {
        return origin;
    }

    Script script() {
        return script;
    }

    /** The time of validity is null where the data hold now. */
    void send(Event event, @Nullable ValidityTime validity) {
        resender.send(event, userTag(event), validity);
    }

    /** The runtime ends RPR 2's tag itself. */
    private Bytes userTag(Event event) {
        Bytes tag = origin.tagOf(event).userTag();
        int zeroAt = origin.stampIn(event) == Tag.Timestamp.TEXT ? tag.indexOf(0) : -1;
        return zeroAt < 0 ? tag : Bytes.copyOf(tag.toArray(), 0, zeroAt);
    }

    long position() {
        return position;
    }

    void reach(long nanos) {
        position = nanos;
    }

    /** A failure ends the replay, and is thrown when it is closed. */
    void guarded(Step step) {
        try {
            if (!done) {
                step.run();
            }
        } catch (IOException | RtiException e) {
            failure = e;
            done = true;
        }
    }

    void end() {
        done = true;
    }

    boolean isDone() {
        return done;
    }

    void rethrow() throws IOException {
        if (failure instanceof IOException unreadable) {
            throw unreadable;
        }
        if (failure instanceof RtiException refused) {
            throw refused;
        }
    }
}
