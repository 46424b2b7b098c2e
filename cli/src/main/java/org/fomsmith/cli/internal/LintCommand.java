package org.fomsmith.cli.internal;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.fomsmith.cli.internal.common.Exit;
import org.fomsmith.codegen.Codegen;
import org.fomsmith.codegen.CodegenException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code fomsmith lint}. The faults are its result, so they go to standard output. */
@Command(
        name = "lint",
        description = "Lists the faults of a FOM, and writes no file.",
        footer = {"  fomsmith lint --fom fom", "  fomsmith lint --fom rpr --fom Trainer.xml --fail-on-warning"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LintCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private FomOptions fom;

    @Option(names = "--mapping", paramLabel = "FILE", description = "A file that maps native classes onto this FOM.")
    private @Nullable Path mappingFile;

    @Override
    public Integer call() throws CodegenException, IOException {
        PrintWriter out = command.commandLine().getOut();
        Codegen.Builder settings = fom.settings(command).onWarning(line -> out.println("warning: " + line));
        if (mappingFile != null) {
            settings.mappingFile(mappingFile);
        }
        try {
            settings.build().lint();
        } catch (CodegenException e) {
            if (e.isBadSetting()) {
                throw e;
            }
            out.println(e.getMessage());
            return Exit.FAULTS;
        }
        command.commandLine().getErr().println("The FOM has no errors.");
        return Exit.DONE;
    }
}
