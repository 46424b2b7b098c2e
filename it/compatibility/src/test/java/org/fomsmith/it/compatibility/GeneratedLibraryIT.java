package org.fomsmith.it.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.it.compatibility.Artifact.FROZEN_1_1;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.fomsmith.codegen.Codegen;
import org.fomsmith.runtime.Ambassador;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Today's generator against the library and the extension that release 1.1 generated. */
class GeneratedLibraryIT {
    private static final Path LIBRARY = FROZEN_1_1.resolve("library");
    private static final Path EXTENSION = FROZEN_1_1.resolve("extension");

    @TempDir
    Path fresh;

    @Test
    void theLibraryKeepsItsNames() throws Exception {
        Codegen.builder()
                .modules(List.of(LIBRARY.resolve("fom")))
                .packageName("com.example.port")
                .aliases(List.of("int = HLAinteger32BE"))
                .renames(List.of("Vessel.Sign = CallSign", "Vector = Point"))
                .build()
                .generate(fresh, fresh);

        assertHasTheSignaturesOf(LIBRARY);
    }

    @Test
    void aStoredDescriptionGivesAnExtensionTheLibrarysClassesAndRules() throws Exception {
        Codegen.builder()
                .modules(List.of(EXTENSION.resolve("fom")))
                .packageName("com.example.tugs")
                .classPath(List.of(LIBRARY.resolve("generated/resources")))
                .build()
                .generate(fresh, fresh);

        assertHasTheSignaturesOf(EXTENSION);
    }

    private void assertHasTheSignaturesOf(Path frozen) throws Exception {
        URL runtime = Ambassador.class.getProtectionDomain().getCodeSource().getLocation();
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", fresh.toString()));
        arguments.addAll(List.of("-cp", Path.of(runtime.toURI()).toString()));
        arguments.addAll(
                List.of("-sourcepath", LIBRARY.resolve("generated/java").toString()));
        Artifact.sourcesIn(fresh).forEach(source -> arguments.add(source.toString()));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {fresh.toUri().toURL(), runtime}, ClassLoader.getPlatformClassLoader())) {
            assertThat(Signatures.of(fresh, loader))
                    .containsAll(Signatures.of(
                            frozen.resolve("generated/java"), getClass().getClassLoader()));
        }
    }
}
