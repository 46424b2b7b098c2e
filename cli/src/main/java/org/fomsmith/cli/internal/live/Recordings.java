package org.fomsmith.cli.internal.live;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.EventClass;
import org.fomsmith.recording.internal.store.Cursor;
import org.fomsmith.recording.internal.store.Recording;
import picocli.CommandLine.Model.CommandSpec;

/** How the commands read a recording. */
final class Recordings {
    private Recordings() {}

    static Recording open(CommandSpec command, Path file) throws IOException {
        Recording recording = Recording.open(file);
        if (!recording.isFinished()) {
            command.commandLine()
                    .getErr()
                    .println(String.format(
                            Locale.ROOT,
                            "%s ends at %.1f s, where its recorder was stopped or is still writing.",
                            file,
                            recording.length() / 1e9));
        }
        return recording;
    }

    /** Passes on the events of some classes in the order of their arrival, for as long as the reader wants more. */
    static void read(CommandSpec command, Recording recording, Set<EventClass> classes, Predicate<Event> reader)
            throws IOException {
        Progress progress = new Progress(command);
        Cursor cursor = recording.inArrivalOrder();
        while (cursor.hasNext()) {
            Event event = cursor.next();
            if (classes.contains(event.type()) && !reader.test(event)) {
                return;
            }
            progress.tell("Reading", cursor.progress());
        }
    }
}
