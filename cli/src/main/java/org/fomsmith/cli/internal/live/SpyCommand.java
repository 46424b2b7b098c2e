package org.fomsmith.cli.internal.live;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.fomsmith.cli.internal.common.Exit;
import org.fomsmith.modules.status.StatusPage;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.print.JsonLines;
import org.fomsmith.recording.internal.print.ReadableLines;
import org.fomsmith.recording.internal.watch.Tap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code fomsmith spy}. */
@Command(
        name = "spy",
        description = "Prints the messages of a running federation, decoded.",
        footer = {
            "  fomsmith spy --fom fom --federation Exercise",
            "  fomsmith spy --fom fom --federation Exercise --class WeaponFire --json",
            "  fomsmith spy --fom fom --federation Exercise --status 8080 --quiet"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class SpyCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private WatchOptions options;

    @Option(names = "--json", description = "Print JSON Lines.")
    private boolean json;

    @Option(
            names = "--status",
            paramLabel = "PORT",
            description = "Serve the status page on 127.0.0.1. 0 takes any free port.")
    private @Nullable Integer port;

    @Option(names = "--quiet", description = "Print no messages.")
    private boolean quiet;

    @Override
    public Integer call() throws IOException {
        if (port != null && (port < 0 || port > 0xFFFF)) {
            throw new ParameterException(
                    command.commandLine(), "--status: a port is from 0 to 65535, and not " + port + ".");
        }
        PrintWriter out = command.commandLine().getOut();
        return options.watch(
                command, port == null ? Tap.Asking.MISSING : Tap.Asking.AS_VIEWER, (tap, classes, watchWhile) -> {
                    Function<Event, String> lines =
                            json ? new JsonLines(tap.origin())::line : new ReadableLines(tap.origin())::line;
                    try (StatusPage page = port == null ? null : StatusPage.serve(tap.ambassador(), port)) {
                        if (page != null) {
                            command.commandLine().getErr().println("The status page is at " + page.uri());
                        }
                        tap.start(classes, event -> {
                            if (!quiet) {
                                out.write(lines.apply(event) + "\n");
                            }
                        });
                        // This flushes once a tick, and notices a pipe whose reader has gone.
                        watchWhile.accept(() -> !out.checkError());
                        out.flush();
                    }
                    return Exit.DONE;
                });
    }
}
