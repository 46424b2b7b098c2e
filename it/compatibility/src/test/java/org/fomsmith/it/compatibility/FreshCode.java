package org.fomsmith.it.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import javax.tools.ToolProvider;
import org.fomsmith.runtime.Ambassador;

/** Code that a test has just generated, apart from the frozen classes of the same names. */
final class FreshCode {
    private FreshCode() {}

    /** Compiles the sources in a folder against the runtime, with any further options for javac. */
    static NavigableSet<String> signaturesIn(Path folder, String... options) throws Exception {
        URL runtime = Ambassador.class.getProtectionDomain().getCodeSource().getLocation();
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.addAll(List.of("-proc:none", "-d", folder.toString()));
        arguments.addAll(List.of("-cp", Path.of(runtime.toURI()).toString()));
        Artifact.sourcesIn(folder).forEach(source -> arguments.add(source.toString()));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL(), runtime}, ClassLoader.getPlatformClassLoader())) {
            return Signatures.of(folder, loader);
        }
    }
}
