package org.fomsmith.codegen.support;

import com.palantir.javapoet.ClassName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.names.JavaNames;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.codegen.internal.output.OutputPlan;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.model.ObjectModel;
import org.fomsmith.runtime.codec.Codec;
import org.fomsmith.runtime.model.HlaClass;

/** A FOM that has been generated, compiled without a warning, and loaded. */
public final class Compiled {
    public static final String PACKAGE = "com.example.model";

    public final List<Diagnostic> warnings;
    public final JavaModel java;
    public final GeneratedCode code;
    public final ObjectModel model;
    public final JavaNames names;
    public final Path folder;
    private final Javac javac;

    public Compiled(Path folder, List<Path> modules) throws IOException {
        this(folder, modules, GeneratorOptions.of(PACKAGE));
    }

    public Compiled(Path parent, List<Path> modules, GeneratorOptions options) throws IOException {
        Diagnostics diagnostics = new Diagnostics();
        this.java =
                JavaModel.read(modules, options, diagnostics).orElseThrow(() -> new AssertionError(diagnostics.all()));
        this.code = Generator.generate(java);
        this.warnings = diagnostics.all();
        this.model = java.model();
        this.names = java.names();
        this.folder = Files.createTempDirectory(parent, "generated");
        compileAll(folder, List.of(code));

        this.javac = new Javac(List.of(folder));
    }

    /** A FOM of one module with the given sections. */
    public static Compiled of(Path folder, String... sections) throws IOException {
        return new Compiled(folder, List.of(FomXml.write(folder, "Test.xml", sections)));
    }

    /** Writes and compiles several FOMs' code in one run of javac. */
    public static void compileAll(Path folder, List<GeneratedCode> foms) throws IOException {
        List<Path> sources = new ArrayList<>();
        for (GeneratedCode fom : foms) {
            OutputPlan.of(fom, folder, folder).apply();
            fom.sources().keySet().forEach(path -> sources.add(folder.resolve(path)));
        }
        new Javac(List.of(folder)).compile(sources);
    }

    /** Compiles and runs a user's statements, which end by returning something. Generated packages are imported. */
    public Object run(String statements) throws IOException {
        return javac.run(code.sources().keySet().stream().map(Javac::packageOf).distinct(), statements);
    }

    public Class<?> load(ClassName name) {
        return javac.load(name.reflectionName());
    }

    /** A public constant. */
    public Object constant(ClassName owner, String name) {
        try {
            return load(owner).getField(name).get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Runs every generated class's initializer. */
    public void initializeAll() {
        code.sources()
                .keySet()
                .forEach(path -> javac.load(path.replaceFirst("\\.java$", "").replace('/', '.')));
    }

    /** The codec of a type that is in {@link FomXml#probe}. */
    @SuppressWarnings("unchecked") // The tests hand it only values of its own type.
    public Codec<Object> codec(String type) {
        HlaClass<?> probe = (HlaClass<?>) constant(ClassName.get(code.packageName() + ".objects", "Probe"), "CLASS");
        return (Codec<Object>) probe.members().stream()
                .filter(member -> member.name().equals(type))
                .findFirst()
                .orElseThrow()
                .codec();
    }
}
