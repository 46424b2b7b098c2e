package org.fomsmith.codegen.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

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

/** Compiles without a warning, against the runtime and some folders, and runs what it has compiled. */
public final class Javac {
    private final List<Path> folders;
    private final ClassLoader loader;

    /** A user's code goes into the first folder. */
    public Javac(List<Path> folders) throws IOException {
        this.folders = folders;
        List<URL> urls = new ArrayList<>();
        for (Path folder : folders) {
            urls.add(folder.toUri().toURL());
        }
        this.loader = new URLClassLoader(urls.toArray(URL[]::new), getClass().getClassLoader());
    }

    public void compile(List<Path> sources) {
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
                folders.stream().map(folder -> folder + File.pathSeparator).collect(joining())
                        + System.getProperty("java.class.path")));
        sources.forEach(source -> arguments.add(source.toString()));
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, output, output, arguments.toArray(String[]::new));
        assertThat(output.toString(UTF_8)).as("javac's output").isEmpty();
        assertThat(status).isZero();
    }

    /** Compiles and runs a user's statements, which end by returning something. */
    public Object run(Stream<String> packages, String statements) throws IOException {
        String name = "User" + UUID.randomUUID().toString().replace("-", "");
        String imports = Stream.concat(
                        Stream.of("java.util", "org.fomsmith.runtime.value", "org.fomsmith.runtime.codec"), packages)
                .map(each -> "import " + each + ".*;\n")
                .collect(joining());
        String source = imports + "public class " + name + " { public static Object run() {\n" + statements + "\n}}";
        compile(List.of(Files.writeString(folders.get(0).resolve(name + ".java"), source)));
        try {
            return load(name).getMethod("run").invoke(null);
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    public Class<?> load(String name) {
        try {
            return Class.forName(name, true, loader);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    static String packageOf(String sourcePath) {
        return sourcePath.substring(0, sourcePath.lastIndexOf('/')).replace('/', '.');
    }
}
