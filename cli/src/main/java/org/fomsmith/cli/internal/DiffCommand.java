package org.fomsmith.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.fomsmith.cli.internal.common.Exit;
import org.fomsmith.codegen.Changes;
import org.fomsmith.codegen.CodegenException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code fomsmith diff}. */
@Command(
        name = "diff",
        description = "Compares a FOM with a baseline. A change that breaks the wire or the Java API is a fault.",
        footer = {
            "  fomsmith diff --fom fom --baseline released/fom",
            "  fomsmith diff --fom fom --baseline fleet-1.2.jar"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class DiffCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private FomOptions fom;

    @Option(
            names = "--baseline",
            required = true,
            paramLabel = "PATH",
            description = "The earlier FOM: a module, or a folder or jar of modules.")
    private Path baseline;

    @Override
    public Integer call() throws CodegenException, IOException {
        Changes changes = fom.settings(command).build().diff(baseline);
        changes.breaking().forEach(command.commandLine().getOut()::println);
        changes.compatible().forEach(command.commandLine().getOut()::println);
        int breaking = changes.breaking().size();
        command.commandLine()
                .getErr()
                .println((breaking == 0 ? "Nothing breaks" : "The FOM has " + breaking + " breaking change(s)")
                        + " against " + baseline + ".");
        return breaking == 0 ? Exit.DONE : Exit.FAULTS;
    }
}
