package org.fomsmith.cli.internal.live;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.fomsmith.cli.internal.common.Exit;
import org.fomsmith.cli.internal.common.Failure;
import org.fomsmith.recording.internal.event.Catalog;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.EventClass;
import org.fomsmith.recording.internal.print.CsvTable;
import org.fomsmith.recording.internal.print.JsonLines;
import org.fomsmith.recording.internal.store.Recording;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fomsmith export}. */
@Command(
        name = "export",
        description = "Prints a recording as JSON Lines, or one class of it as CSV.",
        footer = {
            "  fomsmith export monday.db > monday.jsonl",
            "  fomsmith export monday.db --csv --class GroundVehicle > vehicles.csv"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ExportCommand implements Callable<Integer> {
    /** Finding out whether the output has failed flushes it, so that is done only after so many lines. */
    private static final int LINES_UNCHECKED = 1000;

    @Spec
    private CommandSpec command;

    @Mixin
    private ClassOption chosen;

    @Option(names = "--csv", description = "Print CSV, for the one class that --class names.")
    private boolean csv;

    @Parameters(paramLabel = "FILE", description = "The recording.")
    private Path file;

    private long printed;

    @Override
    public Integer call() throws IOException {
        if (csv && chosen.patterns().size() != 1) {
            throw new ParameterException(
                    command.commandLine(), "A table has the columns of one class. Name it, with --class.");
        }
        try (Recording recording = Recordings.open(command, file)) {
            Catalog catalog = recording.origin().catalog();
            if (csv) {
                EventClass type =
                        Failure.onArgument(() -> catalog.named(chosen.patterns().get(0)));
                CsvTable table = new CsvTable(recording.origin(), type);
                print(table.header());
                print(recording, catalog.select(List.of(type.name())), table::row);
            } else {
                print(
                        recording,
                        Failure.onArgument(() -> catalog.select(chosen.patterns())),
                        new JsonLines(recording.origin())::line);
            }
        }
        if (command.commandLine().getOut().checkError()) {
            throw new Failure("The export is incomplete: its reader has gone, or the disk is full.", Exit.FAULTS);
        }
        return Exit.DONE;
    }

    private void print(Recording recording, Set<EventClass> classes, Function<Event, String> lines) throws IOException {
        Recordings.read(command, recording, classes, event -> !event.isMessage() || print(lines.apply(event)));
    }

    /** The result is false once the output is known to have failed. */
    private boolean print(String line) {
        PrintWriter out = command.commandLine().getOut();
        out.write(line + "\n");
        return ++printed % LINES_UNCHECKED != 0 || !out.checkError();
    }
}
