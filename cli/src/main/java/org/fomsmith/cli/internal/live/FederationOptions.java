package org.fomsmith.cli.internal.live;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.fomsmith.cli.internal.common.Failure;
import org.fomsmith.dynamic.internal.tree.ToJson;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.internal.membership.Backends;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that say which federation to join, and how. */
final class FederationOptions {
    private static final String BACK_END = "fomsmith.rti";
    private static final Duration PAUSE = Duration.ofSeconds(1);

    @Option(names = "--federation", paramLabel = "NAME", description = "The federation to join.")
    private @Nullable String federation;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "This federate's name. By default the command's, with a random suffix.")
    private @Nullable String name;

    @Option(
            names = "--rti",
            paramLabel = "NAME",
            description =
                    "The back end: 1516e, hla13 or dis. By default 1516e. RTI_HOME names Portico's folder, and FOMSMITH_CLASSPATH the jars of any other RTI.")
    private String rti = System.getProperty(BACK_END, "1516e");

    @Option(
            names = "--local-settings",
            paramLabel = "TEXT",
            description = "The RTI's local settings, such as crcAddress=host:8989.")
    private String localSettings = "";

    @Option(
            names = "--wait",
            paramLabel = "TIME",
            description = "How long to wait for the RTI and the federation. By default 10s.")
    private Duration patience = Duration.ofSeconds(10);

    boolean isGiven() {
        return federation != null || !localSettings.isEmpty();
    }

    /** What finishes some settings, and joins. */
    Function<AmbassadorBuilder, Ambassador> joiner(CommandSpec command) {
        Connector backEnd = Backends.all().get(rti);
        if (backEnd == null) {
            throw new ParameterException(
                    command.commandLine(),
                    "--rti: the back ends are " + Backends.all().keySet() + ", and not " + rti + ".");
        }
        if (federation == null && backEnd.namesFederations()) {
            throw new ParameterException(command.commandLine(), "Name the federation, with --federation.");
        }
        String wanted = federation != null ? federation : backEnd.name();
        String own = name != null
                ? name
                : command.name() + "-" + UUID.randomUUID().toString().substring(0, 4);
        return settings -> {
            Failure.onArgument(() -> settings.rti(backEnd)
                    .federation(wanted)
                    .name(own)
                    .type("fomsmith " + command.name())
                    .localSettings(localSettings)
                    .joinAttempts(1, PAUSE));
            Ambassador ambassador = join(settings, command.commandLine().getErr());
            command.commandLine().getErr().println("Joined \"" + wanted + "\" as \"" + own + "\".");
            return ambassador;
        };
    }

    private Ambassador join(AmbassadorBuilder settings, PrintWriter err) {
        long start = System.nanoTime();
        for (boolean isFirst = true; ; isFirst = false) {
            try {
                return settings.join();
            } catch (RtiException e) {
                if (e.reason() != RtiException.Reason.UNAVAILABLE
                        || System.nanoTime() - start >= patience.toNanos()
                        || Thread.currentThread().isInterrupted()) {
                    throw e;
                }
                if (isFirst) {
                    err.println(ToJson.printable(e.getMessage() + " Waiting up to " + patience.toSeconds() + " s."));
                }
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }
}
