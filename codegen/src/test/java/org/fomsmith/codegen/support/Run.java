package org.fomsmith.codegen.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
