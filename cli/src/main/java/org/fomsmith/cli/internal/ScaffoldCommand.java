package org.fomsmith.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.fomsmith.cli.internal.common.Exit;
import org.fomsmith.codegen.CodegenException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code fomsmith scaffold}. */
@Command(
        name = "scaffold",
        description = "Writes a runnable federate and its unit test. It never overwrites a file.",
        footer = {"  fomsmith scaffold --fom fom --package com.example.rpr --class GroundVehicle --out src"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ScaffoldCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private FomOptions fom;

    @Option(
            names = "--class",
            required = true,
            paramLabel = "PATTERN",
            description = "Classes that the federate publishes and subscribes to. Repeats.")
    private List<String> classes = new ArrayList<>();

    @Option(names = "--federate-class", paramLabel = "NAME", description = "The qualified name of the class to write.")
    private @Nullable String federateClass;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "Write into DIR/main/java and DIR/test/java.")
    private Path out;

    @Override
    public Integer call() throws CodegenException, IOException {
        fom.settings(command)
                .build()
                .scaffold(classes, federateClass, out.resolve("main/java"), out.resolve("test/java"));
        return Exit.DONE;
    }
}
