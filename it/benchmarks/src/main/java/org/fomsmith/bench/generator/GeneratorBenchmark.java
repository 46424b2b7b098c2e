package org.fomsmith.bench.generator;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** From a FOM's files to source files on the disk, and from those to class files. Both run warm. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 4)
@Measurement(iterations = 3)
public class GeneratorBenchmark {
    /** The largest public FOM at hand, or a synthetic one of so many times RPR's size. */
    @Param({"largest", "1", "10"})
    public String fom = "";

    private final Path folder = Path.of("generated-by-benchmark");
    private List<Path> modules = List.of();
    private List<String> sources = List.of();

    @Setup
    public void prepare() throws IOException {
        Files.createDirectories(folder);
        modules = fom.equals("largest") ? largestSet() : List.of(SyntheticFom.write(folder, Integer.parseInt(fom)));
        sources = generate();
    }

    private List<Path> largestSet() throws IOException {
        Path sets = Path.of(System.getProperty("shared.folder", ""), "corpus", "sets");
        if (!Files.isDirectory(sets)) {
            return List.of(SyntheticFom.write(folder, 1));
        }
        return contentOf(sets).stream()
                .map(GeneratorBenchmark::contentOf)
                .max(Comparator.comparingLong(set ->
                        set.stream().mapToLong(file -> file.toFile().length()).sum()))
                .orElseThrow();
    }

    private static List<Path> contentOf(Path directory) {
        try (Stream<Path> files = Files.list(directory)) {
            return files.toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Benchmark
    public List<String> generate() throws IOException {
        Diagnostics diagnostics = new Diagnostics();
        GeneratedCode code = Generator.generate(modules, GeneratorOptions.of("com.example.model"), diagnostics)
                .orElseThrow(() -> new IllegalStateException(diagnostics.all().toString()));
        write(code.resources());
        return write(code.sources());
    }

    private List<String> write(Map<String, String> files) throws IOException {
        List<String> written = new ArrayList<>();
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            written.add(Files.writeString(path, file.getValue()).toString());
        }
        return written;
    }

    @Benchmark
    public void compile() {
        Stream<String> options = Stream.of(
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-d",
                folder.resolve("classes").toString());
        if (ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                Stream.concat(options, sources.stream()).toArray(String[]::new))
                != 0) {
            throw new IllegalStateException("The generated code does not compile");
        }
    }
}
