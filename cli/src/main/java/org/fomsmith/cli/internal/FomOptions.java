package org.fomsmith.cli.internal;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fomsmith.cli.internal.common.Flags;
import org.fomsmith.cli.internal.common.ModuleOptions;
import org.fomsmith.codegen.Codegen;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that say which FOM to read and how, which the commands of the generator share. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class FomOptions {
    @Mixin
    private ModuleOptions modules;

    @Option(names = "--package", paramLabel = "NAME", description = "The Java package to generate.")
    private @Nullable String packageName;

    @Option(
            names = "--class-path",
            paramLabel = "PATH",
            description = "Jars and folders of dependencies, separated as for java. Repeats.")
    private List<String> classPaths = new ArrayList<>();

    @Option(
            names = "--dependency-module",
            paramLabel = "GLOB",
            description = "Further modules on the class path, such as 'fom/*.xml'. Repeats.")
    private List<String> dependencyModules = new ArrayList<>();

    @Option(
            names = "--library",
            paramLabel = "PACKAGE",
            description =
                    "A generated package to extend, or 'none'. By default, those on the class path that the modules need. Repeats.")
    private List<String> libraries = new ArrayList<>();

    @Option(
            names = "--include",
            paramLabel = "PATTERN",
            description = "Classes to generate, with their superclasses. By default all. Repeats.")
    private List<String> includes = new ArrayList<>();

    @Option(
            names = "--exclude",
            paramLabel = "PATTERN",
            description = "Classes to leave out, with their subclasses. Repeats.")
    private List<String> excludes = new ArrayList<>();

    @Option(names = "--management", description = "Generate the management (MOM) classes too.")
    private boolean management;

    @Option(
            names = "--rename",
            paramLabel = "RULE",
            description = "A name to use in Java: 'FomName = JavaName'. Repeats.")
    private List<String> renames = new ArrayList<>();

    @Option(
            names = "--codec",
            paramLabel = "RULE",
            description = "A codec of your own: 'Type = com.example.Value'. Repeats.")
    private List<String> codecs = new ArrayList<>();

    @Option(names = "--fail-on-warning", description = "Count a warning as a fault.")
    private boolean failOnWarning;

    Codegen.Builder settings(CommandSpec command) throws IOException {
        PrintWriter err = command.commandLine().getErr();
        Codegen.Builder settings = modules.addTo(Codegen.builder())
                .classPath(classPath(command))
                .dependencyModules(dependencyModules)
                .libraries(libraries)
                .includes(includes)
                .excludes(excludes)
                .management(management)
                .renames(renames)
                .codecs(codecs)
                .failOnWarning(failOnWarning)
                .settingNames(Flags::of)
                .onInfo(err::println)
                .onWarning(line -> err.println("warning: " + line));
        return packageName == null ? settings : settings.packageName(packageName);
    }

    private List<Path> classPath(CommandSpec command) throws IOException {
        List<Path> entries = new ArrayList<>();
        for (String entry : classPaths.stream()
                .flatMap(Pattern.compile(File.pathSeparator)::splitAsStream)
                .filter(each -> !each.isEmpty())
                .toList()) {
            Path place = Path.of(entry.replaceFirst("\\*$", ""));
            if (!Files.exists(place)) {
                throw new ParameterException(command.commandLine(), "--class-path: " + entry + " does not exist.");
            }
            entries.addAll(entry.endsWith("*") ? jarsIn(place) : List.of(place));
        }
        return entries;
    }

    private static List<Path> jarsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().matches("(?i).*\\.jar"))
                    .sorted()
                    .toList();
        }
    }
}
