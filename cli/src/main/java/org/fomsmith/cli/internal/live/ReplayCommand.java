package org.fomsmith.cli.internal.live;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.fomsmith.cli.internal.common.Exit;
import org.fomsmith.cli.internal.common.Failure;
import org.fomsmith.recording.internal.play.PlaySettings;
import org.fomsmith.recording.internal.play.Player;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Pace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fomsmith replay}. */
@Command(
        name = "replay",
        description = "Sends a recording into a federation, which it creates if need be.",
        footer = {
            "  fomsmith replay --federation Review monday.db",
            "  fomsmith replay --federation Review --from 20m --speed 4 --class Platform monday.db",
            "  fomsmith replay --federation Review --logical-time --speed max monday.db"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ReplayCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private FederationOptions federation;

    @Option(names = "--speed", paramLabel = "FACTOR", description = "A multiple of real time, or max. By default 1.")
    private String speed = "1";

    @Option(names = "--logical-time", description = "Regulate time, and send each message for its recorded timestamp.")
    private boolean inLogicalTime;

    @Option(
            names = "--from",
            paramLabel = "TIME",
            description =
                    "Start at a time, such as 90s, with the state at that moment. In logical time it is a timestamp.")
    private Duration from = Duration.ZERO;

    @Mixin
    private ClassOption chosen;

    @Parameters(paramLabel = "FILE", description = "The recording.")
    private Path file;

    @Override
    public Integer call() throws IOException {
        PlaySettings settings = new PlaySettings(speed(), inLogicalTime, from, chosen.patterns());
        Function<AmbassadorBuilder, Ambassador> joiner = federation.joiner(command);
        Player player = start(settings, joiner);
        try (Stop stop = new Stop();
                Ambassador ambassador = player.ambassador();
                player) {
            Progress progress = new Progress(command, Duration.ofSeconds(5).toNanos());
            BooleanSupplier going = () -> {
                progress.tell("Replaying", player.progress());
                return !player.isDone() && !stop.isRequested();
            };
            // The first timestamp may be years from zero.
            ambassador.run(Pace.FLAT_OUT, () -> inLogicalTime && player.sent() == 0 && going.getAsBoolean());
            ambassador.run(
                    inLogicalTime || Double.isInfinite(settings.speed())
                            ? Pace.times(settings.speed())
                            : Pace.REAL_TIME,
                    going);
            Thread.interrupted();
        }
        command.commandLine().getErr().println("Sent " + player.sent() + " messages.");
        return Exit.DONE;
    }

    private Player start(PlaySettings settings, Function<AmbassadorBuilder, Ambassador> joiner) throws IOException {
        Progress progress = new Progress(command);
        try {
            return Player.start(
                    Recordings.open(command, file),
                    settings,
                    joiner,
                    line -> command.commandLine().getErr().println("warning: " + line),
                    share -> progress.tell("Reading up to the start", share));
        } catch (IllegalArgumentException e) {
            throw new Failure(String.valueOf(e.getMessage()), Exit.WRONG_CALL);
        }
    }

    private double speed() {
        double factor = speed.equals("max")
                ? Double.POSITIVE_INFINITY
                : speed.matches("\\d*\\.?\\d+") ? Double.parseDouble(speed) : 0;
        if (factor == 0) {
            throw new ParameterException(
                    command.commandLine(), "--speed must be a positive number or max, but is " + speed + ".");
        }
        return factor;
    }
}
