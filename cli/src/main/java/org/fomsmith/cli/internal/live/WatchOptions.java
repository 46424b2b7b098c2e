package org.fomsmith.cli.internal.live;

import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.fomsmith.cli.internal.common.Exit;
import org.fomsmith.cli.internal.common.Failure;
import org.fomsmith.cli.internal.common.ModuleOptions;
import org.fomsmith.recording.internal.event.Catalog;
import org.fomsmith.recording.internal.event.EventClass;
import org.fomsmith.recording.internal.watch.Tap;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Pace;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options of the commands that watch a federation, and their loop. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class WatchOptions {
    /** What a command does with its tap, between joining and resigning. */
    interface Job {
        int run(Tap tap, Set<EventClass> classes, Consumer<BooleanSupplier> watchWhile) throws IOException;
    }

    @Mixin
    private ModuleOptions fom;

    @Mixin
    private FederationOptions federation;

    @Mixin
    private ClassOption chosen;

    @Option(
            names = "--for",
            paramLabel = "TIME",
            description = "Stop after a time, such as 90s or 2h. By default at Ctrl-C.")
    private @Nullable Duration length;

    @Option(
            names = "--no-requests",
            description = "Ask nobody for values. Objects from before the join may then lack some.")
    private boolean asksNothing;

    @Option(
            names = "--integer-time",
            paramLabel = "UNIT",
            description = "What 1 stands for in a federation on integer time, such as 1us.")
    private Duration timeUnit = Duration.ZERO;

    /** Whether an option is given that only a running federation has a use for. */
    boolean isLive() {
        return fom.isGiven() || federation.isGiven() || length != null || asksNothing || !timeUnit.isZero();
    }

    Set<EventClass> classesIn(Catalog catalog) {
        return Failure.onArgument(() -> catalog.select(chosen.patterns()));
    }

    /** The result is the job's exit status, or that of a fault if the connection was lost. */
    int watch(CommandSpec command, Tap.Asking asking, Job job) throws IOException {
        Function<AmbassadorBuilder, Ambassador> joiner = federation.joiner(command);
        Catalog catalog = new Catalog(fom.read(command));
        Set<EventClass> classes = classesIn(catalog);
        try (Stop stop = new Stop()) {
            Tap tap = new Tap(catalog, asksNothing ? Tap.Asking.NOTHING : asking, timeUnit, joiner);
            try (Ambassador ambassador = tap.ambassador()) {
                int status = job.run(
                        tap,
                        classes,
                        going -> tickWhile(tap, length, () -> !stop.isRequested() && going.getAsBoolean()));
                return ambassador.isConnected() ? status : Exit.FAULTS;
            }
        }
    }

    /** A lost connection has been logged, and what has been seen until then is still of use. */
    static void tickWhile(Tap tap, @Nullable Duration length, BooleanSupplier going) {
        long end = length == null ? Long.MAX_VALUE : tap.now() + length.toNanos();
        try {
            tap.ambassador().run(Pace.REAL_TIME, () -> tap.now() < end && going.getAsBoolean());
        } catch (RtiException e) {
            if (e.reason() != RtiException.Reason.CONNECTION_LOST && e.reason() != RtiException.Reason.INTERRUPTED) {
                throw e;
            }
        }
        Thread.interrupted();
    }
}
