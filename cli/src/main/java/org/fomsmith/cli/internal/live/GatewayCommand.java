package org.fomsmith.cli.internal.live;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.fomsmith.cli.internal.common.Exit;
import org.fomsmith.cli.internal.common.ModuleOptions;
import org.fomsmith.cli.internal.gateway.Gateway;
import org.fomsmith.recording.internal.event.Catalog;
import org.fomsmith.recording.internal.watch.Tap;
import org.fomsmith.rti.dis.DisRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code fomsmith gateway}. */
@Command(
        name = "gateway",
        description = "Joins DIS to an RPR federation, which it creates if need be.",
        footer =
                "  fomsmith gateway --fom rpr --federation Exercise --dis 'listen=0.0.0.0:3000 send=192.168.1.255:3000'")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class GatewayCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private ModuleOptions fom;

    @Mixin
    private FederationOptions federation;

    @Option(
            names = "--dis",
            required = true,
            paramLabel = "TEXT",
            description = "The settings of DIS, with its addresses.")
    private String disSettings;

    @Option(
            names = "--for",
            paramLabel = "TIME",
            description = "Stop after a time, such as 90s or 2h. By default at Ctrl-C.")
    private @Nullable Duration length;

    @Override
    public Integer call() throws IOException {
        Function<AmbassadorBuilder, Ambassador> joiner = federation.joiner(command);
        Catalog catalog = new Catalog(fom.read(command));
        PrintWriter err = command.commandLine().getErr();
        try (Stop stop = new Stop()) {
            Tap dis = new Tap(
                    catalog,
                    Tap.Asking.AS_VIEWER,
                    Duration.ZERO,
                    settings -> settings.rti(DisRti.create())
                            .name(command.name())
                            .localSettings(disSettings)
                            .join());
            try (Ambassador onDis = dis.ambassador()) {
                Tap hla = new Tap(
                        catalog,
                        Tap.Asking.AS_VIEWER,
                        Duration.ZERO,
                        settings -> joiner.apply(
                                settings.fomModules(dis.classes().fom().modules())));
                try (Ambassador onHla = hla.ambassador()) {
                    Gateway gateway = new Gateway(hla, dis, line -> err.println("warning: " + line));
                    err.println("Passing messages between DIS and the federation.");
                    WatchOptions.tickWhile(hla, length, () -> {
                        onDis.tick();
                        return !stop.isRequested();
                    });
                    err.println(gateway.summary());
                    return onHla.isConnected() && onDis.isConnected() ? Exit.DONE : Exit.FAULTS;
                }
            }
        }
    }
}
