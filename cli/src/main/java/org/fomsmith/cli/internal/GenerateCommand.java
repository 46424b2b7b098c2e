package org.fomsmith.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.fomsmith.cli.internal.common.Exit;
import org.fomsmith.codegen.Codegen;
import org.fomsmith.codegen.CodegenException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code fomsmith generate}. */
@Command(
        name = "generate",
        description = "Generates Java from a FOM, and packs the FOM as resources.",
        footer = {
            "  fomsmith generate --fom fom --package com.example.rpr --out build/fomsmith",
            "  fomsmith generate --fom fom --package com.example.rpr --out gen --include 'Platform.**' --check"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class GenerateCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private FomOptions fom;

    @Option(names = "--out", paramLabel = "DIR", description = "Write DIR/java and DIR/resources.")
    private @Nullable Path out;

    @Option(names = "--java-out", paramLabel = "DIR", description = "The source root, in place of DIR/java.")
    private @Nullable Path javaOut;

    @Option(names = "--resource-out", paramLabel = "DIR", description = "The resource root, in place of DIR/resources.")
    private @Nullable Path resourceOut;

    @Option(names = "--mapping", paramLabel = "FILE", description = "A file that maps native classes onto this FOM.")
    private @Nullable Path mappingFile;

    @Option(names = "--check", description = "Write nothing, and list the files that are stale.")
    private boolean check;

    @Override
    public Integer call() throws CodegenException, IOException {
        Path sourceRoot = root(javaOut, "java");
        Path resourceRoot = root(resourceOut, "resources");
        Codegen.Builder settings = fom.settings(command);
        if (mappingFile != null) {
            settings.mappingFile(mappingFile);
        }
        if (!check) {
            settings.build().generate(sourceRoot, resourceRoot);
            return Exit.DONE;
        }
        List<String> differences = settings.build().check(sourceRoot, resourceRoot);
        differences.forEach(command.commandLine().getOut()::println);
        command.commandLine()
                .getErr()
                .println(
                        differences.isEmpty()
                                ? "The generated code is up to date."
                                : "The generated code is stale. To refresh it, run the same command without --check.");
        return differences.isEmpty() ? Exit.DONE : Exit.FAULTS;
    }

    private Path root(@Nullable Path given, String folder) {
        if (given != null) {
            return given;
        }
        if (out == null) {
            throw new ParameterException(command.commandLine(), "Give --out, or both --java-out and --resource-out.");
        }
        return out.resolve(folder);
    }
}
