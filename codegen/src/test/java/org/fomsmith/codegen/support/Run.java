package org.fomsmith.codegen.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.fomsmith.codegen.Codegen;
import org.fomsmith.codegen.CodegenException;

/** A run of the generator through its public entry point, in a folder of its own. */
public final class Run {
    public final List<String> warnings = new ArrayList<>();
    public final List<String> info = new ArrayList<>();
    public final Codegen.Builder settings;
    public final Path out;

    private final List<Run> dependencies = new ArrayList<>();

    public Run(Path parent, String packageName, Path... modules) throws IOException {
        this.out = Files.createTempDirectory(parent, "out");
        this.settings = Codegen.builder()
                .packageName(packageName)
                .modules(List.of(modules))
                .onInfo(info::add)
                .onWarning(warnings::add);
    }

    public Run with(UnaryOperator<Codegen.Builder> change) {
        assertThat(change.apply(settings)).isSameAs(settings);
        return this;
    }

    /** Puts what other runs have generated on the class path. */
    public Run dependingOn(Run... libraries) {
        dependencies.addAll(List.of(libraries));
        return with(each ->
                each.classPath(dependencies.stream().map(library -> library.out).toList()));
    }

    /** Generates and compiles. */
    public Run build() throws CodegenException, IOException {
        generate();
        javac().compile(sources().stream().map(out::resolve).toList());
        return this;
    }

    /** Runs a user's statements on what has been built. The runtime and all generated packages are imported. */
    public Object run(String statements) throws IOException {
        Set<String> packages = new TreeSet<>(
                List.of("org.fomsmith.runtime", "org.fomsmith.runtime.motion", "org.fomsmith.rti.embedded"));
        for (Run each : withDependencies()) {
            each.sources().stream()
                    .filter(path -> path.contains("/"))
                    .map(Javac::packageOf)
                    .forEach(packages::add);
        }
        return javac().run(packages.stream(), statements);
    }

    public Javac javac() throws IOException {
        return new Javac(withDependencies().stream().map(each -> each.out).toList());
    }

    private List<Run> withDependencies() {
        return Stream.concat(Stream.of(this), dependencies.stream()).toList();
    }

    public Run generate() throws CodegenException, IOException {
        settings.build().generate(out, out);
        return this;
    }

    /** The message of a run that must fail. */
    public String refusal() {
        return assertThrows(CodegenException.class, this::generate).getMessage();
    }

    public String text(String path) throws IOException {
        return Files.readString(out.resolve(path));
    }

    /** The generated source files, relative to their root. */
    public List<String> sources() throws IOException {
        try (Stream<Path> files = Files.walk(out)) {
            return files.map(file -> out.relativize(file).toString().replace(File.separatorChar, '/'))
                    .filter(path -> path.endsWith(".java"))
                    .sorted()
                    .toList();
        }
    }
}
