package org.fomsmith.cli.internal.live;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.fomsmith.cli.internal.common.Exit;
import org.fomsmith.recording.internal.store.RecordingWriter;
import org.fomsmith.recording.internal.watch.Tap;
import org.fomsmith.recording.internal.watch.Taping;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fomsmith record}. */
@Command(
        name = "record",
        description = "Writes all messages of a running federation, and its FOM, into one SQLite file.",
        footer = {
            "  fomsmith record --fom fom --federation Exercise monday.db",
            "  fomsmith record --fom fom --federation Exercise --for 10m --class Platform platforms.db"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class RecordCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private WatchOptions options;

    @Parameters(paramLabel = "FILE", description = "The recording to write. It must not exist.")
    private Path file;

    @Override
    public Integer call() throws IOException {
        RecordingWriter.checkNew(file);
        PrintWriter err = command.commandLine().getErr();
        return options.watch(command, Tap.Asking.EACH_ONCE, (tap, classes, watchWhile) -> {
            Progress progress = new Progress(command, Duration.ofSeconds(10).toNanos());
            Taping taping = new Taping(tap, classes, file);
            Supplier<String> count = () ->
                    String.format(Locale.ROOT, "Recorded %d messages in %.1f s.", taping.messages(), tap.now() / 1e9);
            try (taping) {
                err.println("Recording into " + file + ".");
                watchWhile.accept(() -> {
                    progress.tell(count);
                    return taping.isRecording();
                });
            }
            err.println(count.get());
            return Exit.DONE;
        });
    }
}
