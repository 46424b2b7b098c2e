package org.fomsmith.it.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.it.compatibility.Artifact.FROZEN_1_1;

import java.nio.file.Path;
import java.util.List;
import org.fomsmith.codegen.Codegen;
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
        assertThat(FreshCode.signaturesIn(
                        fresh, "-sourcepath", LIBRARY.resolve("generated/java").toString()))
                .containsAll(Signatures.of(
                        frozen.resolve("generated/java"), getClass().getClassLoader()));
    }
}
