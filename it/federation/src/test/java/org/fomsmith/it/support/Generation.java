package org.fomsmith.it.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.codegen.internal.output.OutputPlan;
import org.fomsmith.parser.internal.ParserOptions;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.prune.Selection;

/** Generates and compiles within a test, for what the build cannot do beforehand. */
public final class Generation {
    private Generation() {}

    public static JavaModel read(Path modules, GeneratorOptions options) throws IOException {
        Diagnostics diagnostics = new Diagnostics();
        try (Stream<Path> files = Files.list(modules)) {
            return JavaModel.read(files.sorted().toList(), options, diagnostics)
                    .orElseThrow(() -> new AssertionError(diagnostics.all()));
        }
    }

    /** The ground vehicle, the radio and the warfare of RPR 2.0. Where there are no public FOMs, the calling test is skipped. */
    public static JavaModel rpr(String packageName) throws IOException {
        Selection selection = new Selection(
                List.of("GroundVehicle", "RadioTransmitter", "WeaponFire", "MunitionDetonation"), List.of(), false);
        return read(
                Machine.shared("corpus/sets/rpr2-modules"),
                GeneratorOptions.of(packageName).withParser(ParserOptions.DEFAULTS.withSelection(selection)));
    }

    /** Gives the source files. */
    public static List<Path> write(GeneratedCode code, Path folder) throws IOException {
        OutputPlan.of(code, folder, folder).apply();
        return code.sources().keySet().stream().map(folder::resolve).toList();
    }

    /** Compiles on the tests' class path, and gives what javac said. */
    public static String compile(List<Path> sources, String... options) {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-cp", System.getProperty("java.class.path")));
        arguments.addAll(List.of(options));
        sources.forEach(source -> arguments.add(source.toString()));
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ToolProvider.getSystemJavaCompiler().run(null, output, output, arguments.toArray(String[]::new));
        return output.toString(UTF_8);
    }
}
