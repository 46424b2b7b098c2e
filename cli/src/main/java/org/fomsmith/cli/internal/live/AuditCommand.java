package org.fomsmith.cli.internal.live;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.fomsmith.cli.internal.common.Exit;
import org.fomsmith.cli.internal.common.Failure;
import org.fomsmith.recording.internal.audit.Audit;
import org.fomsmith.recording.internal.audit.Check;
import org.fomsmith.recording.internal.audit.Reports;
import org.fomsmith.recording.internal.store.Recording;
import org.fomsmith.recording.internal.watch.Tap;
import org.fomsmith.runtime.motion.DeadReckoning;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fomsmith audit}. The findings are its result, so they go to standard output. */
@Command(
        name = "audit",
        description = "Finds the faults of each sender, in a running federation or in a recording.",
        footer = {
            "  fomsmith audit --fom fom --federation Exercise --for 60s",
            "  fomsmith audit monday.db --junit audit.xml --ignore unlisted-enumerator"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class AuditCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private WatchOptions options;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write the result as JUnit XML.")
    private @Nullable Path junit;

    @Option(
            names = "--ignore",
            paramLabel = "CHECK",
            description = "A check to leave out: ${COMPLETION-CANDIDATES}. Repeats.")
    private List<Check> ignored = new ArrayList<>();

    @Option(
            names = "--position-threshold",
            paramLabel = "METRES",
            description = "The federation's threshold of dead reckoning. By default 1.")
    private double metres = DeadReckoning.DEFAULT.positionThreshold();

    @Option(
            names = "--orientation-threshold",
            paramLabel = "DEGREES",
            description = "The same for the orientation. By default 3.")
    private double degrees = Math.toDegrees(DeadReckoning.DEFAULT.orientationThreshold());

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "A recording, in place of a federation.")
    private @Nullable Path file;

    @Override
    public Integer call() throws IOException {
        DeadReckoning thresholds =
                Failure.onArgument(() -> DeadReckoning.DEFAULT.withThresholds(metres, Math.toRadians(degrees)));
        if (options.isLive() == (file != null)) {
            throw new ParameterException(
                    command.commandLine(), "Give either --fom and --federation, or a recording, which holds its FOM.");
        }
        if (junit != null) {
            if (Files.exists(junit) && !junit.toString().endsWith(".xml")) {
                throw new ParameterException(
                        command.commandLine(),
                        "--junit: " + junit + " exists, and only a file that ends in .xml is overwritten.");
            }
            // So that a long audit does not end on a folder that cannot be made.
            Files.createDirectories(junit.toAbsolutePath().resolve("..").normalize());
        }
        return file == null ? watch(thresholds) : read(file, thresholds);
    }

    private int watch(DeadReckoning thresholds) throws IOException {
        return options.watch(command, Tap.Asking.EACH_ONCE, (tap, classes, watchWhile) -> {
            Audit audit = new Audit(tap.origin(), thresholds);
            Progress progress = new Progress(command, Duration.ofSeconds(10).toNanos());
            tap.start(classes, audit);
            command.commandLine().getErr().println("Auditing. The report comes at the end.");
            watchWhile.accept(() -> {
                progress.tell(() -> "Checked " + audit.messages() + " messages.");
                return true;
            });
            return report(audit, tap.now());
        });
    }

    private int read(Path recorded, DeadReckoning thresholds) throws IOException {
        try (Recording recording = Recordings.open(command, recorded)) {
            Audit audit = new Audit(recording.origin(), thresholds);
            Recordings.read(
                    command, recording, options.classesIn(recording.origin().catalog()), event -> {
                        audit.accept(event);
                        return true;
                    });
            return report(audit, recording.length());
        }
    }

    private int report(Audit audit, long end) throws IOException {
        Set<Check> checks = EnumSet.allOf(Check.class);
        ignored.forEach(checks::remove);
        Audit.Result result = audit.finish(end, checks);
        Reports.lines(result).forEach(command.commandLine().getOut()::println);
        if (result.messages() == 0) {
            command.commandLine().getErr().println("warning: No message was seen, so nothing has been checked.");
        }
        if (junit != null) {
            Files.writeString(junit, Reports.junit(result));
        }
        return result.findings().isEmpty() ? Exit.DONE : Exit.FAULTS;
    }
}
