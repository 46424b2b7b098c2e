package org.fomsmith.codegen.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.palantir.javapoet.ClassName;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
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
    private final ClassLoader loader;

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

        this.loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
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
        compile(folder, sources);
    }

    private static void compile(Path folder, List<Path> sources) {
        List<String> arguments = new ArrayList<>(List.of(
                "-Xlint:all,-path",
                "-Xdoclint:all,-missing",
                "-Werror",
                "-proc:none",
                "-encoding",
                "US-ASCII",
                "--release",
                "17",
                "-cp",
                folder + File.pathSeparator + System.getProperty("java.class.path")));
        sources.forEach(source -> arguments.add(source.toString()));
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, output, output, arguments.toArray(String[]::new));
        assertThat(output.toString(UTF_8)).as("javac's output").isEmpty();
        assertThat(status).isZero();
    }

    /** Compiles and runs a user's statements, which end by returning something. Generated packages are imported. */
    public Object run(String statements) throws IOException {
        String name = "User" + UUID.randomUUID().toString().replace("-", "");
        String imports = Stream.concat(
                        Stream.of("java.util", "org.fomsmith.runtime.value", "org.fomsmith.runtime.codec"),
                        code.sources().keySet().stream()
                                .map(path ->
                                        path.substring(0, path.lastIndexOf('/')).replace('/', '.'))
                                .distinct())
                .map(each -> "import " + each + ".*;\n")
                .collect(joining());
        String source = imports + "public class " + name + " { public static Object run() {\n" + statements + "\n}}";
        compile(folder, List.of(Files.writeString(folder.resolve(name + ".java"), source)));
        try {
            return load(name).getMethod("run").invoke(null);
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    public Class<?> load(ClassName name) {
        return load(name.reflectionName());
    }

    private Class<?> load(String name) {
        try {
            return Class.forName(name, true, loader);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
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
                .forEach(path -> load(path.replaceFirst("\\.java$", "").replace('/', '.')));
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
