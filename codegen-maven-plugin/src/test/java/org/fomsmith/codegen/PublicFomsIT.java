package org.fomsmith.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.codegen.support.Compiled;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.codegen.support.Shared;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.runtime.value.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The FOMs that most users have generate code that compiles without a warning. */
class PublicFomsIT {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"rpr2-modules", "rpr2-merged", "spacefom", "netn3", "rpr3-modules"})
    void compilesWithNothingToWarnOf(String set) throws IOException {
        Compiled compiled = new Compiled(folder, Shared.set(set));

        compiled.initializeAll();
        assertThat(compiled.warnings).isEmpty();
    }

    @Test
    void restaurantsProseEncodingBecomesRawBytesWithAWarning() throws IOException {
        List<Path> modules = new ArrayList<>(Shared.set("restaurant-2010"));
        modules.add(FomXml.write(folder, "Probe.xml", FomXml.probe(List.of("AddressBook"))));
        Compiled compiled = new Compiled(folder, modules);

        assertThat(compiled.warnings)
                .singleElement()
                .asString()
                .contains("RestaurantFOMmodule.xml:728:5", "AddressBook", "raw bytes");
        assertThat(compiled.codec("AddressBook").decode(new byte[] {1, 2})).isEqualTo(Bytes.of(1, 2));
        assertThat(compiled.run("return WaiterValue.CODEC.decode(new byte[] {0, 0, 0, 2, 0, 0, 0, 5});"))
                .hasToString("Rating[discriminant=Journeyman, value=5]");
    }

    @Test
    void theOrderOfModulesChangesNothing() throws IOException {
        List<Path> modules = new ArrayList<>(Shared.set("rpr2-modules"));
        Optional<GeneratedCode> ordered = Generator.generate(modules, GeneratorOptions.of("rpr"), new Diagnostics());
        Collections.shuffle(modules, new Random(1));

        assertThat(Generator.generate(modules, GeneratorOptions.of("rpr"), new Diagnostics()))
                .isPresent()
                .isEqualTo(ordered);
    }
}
