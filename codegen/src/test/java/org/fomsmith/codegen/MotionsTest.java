package org.fomsmith.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.codegen.support.FomXml.array;
import static org.fomsmith.codegen.support.FomXml.attribute;
import static org.fomsmith.codegen.support.FomXml.objectClass;
import static org.fomsmith.codegen.support.FomXml.objects;
import static org.fomsmith.codegen.support.FomXml.types;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.support.Compiled;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MotionsTest {
    @TempDir
    private Path folder;

    private List<Path> fom() throws IOException {
        return List.of(FomXml.write(
                folder,
                "Test.xml",
                objects(objectClass(
                        "Car",
                        attribute("WorldLocation", "Triple"),
                        attribute("VelocityVector", "Triple"),
                        attribute("Plate", "HLAASCIIstring"))),
                types(array("Triple", "HLAfloat64BE", "3", "HLAfixedArray"))));
    }

    @Test
    void theUsualAttributesAreRecognised() throws IOException {
        assertThat(new Compiled(folder, fom()).java.motions().all())
                .singleElement()
                .hasToString(
                        "Car moves by position = WorldLocation.0 WorldLocation.1 WorldLocation.2; velocity = VelocityVector.0 VelocityVector.1 VelocityVector.2");
    }

    @Test
    void recognitionCanBeSwitchedOff() throws IOException {
        assertThat(new Compiled(
                                folder,
                                fom(),
                                GeneratorOptions.of(Compiled.PACKAGE).withMotions(List.of("Car: none")))
                        .java
                        .motions()
                        .all())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Car: position = WorldLocaton                            | Car has no part named "WorldLocaton"
            Car: position = Plate                                   | must be three numbers
            Car: velocity = VelocityVector                          | has no position
            Car: position = WorldLocation; velocity = WorldLocation | bound twice
            Car: place = WorldLocation                              | must start with one of
            Bus: position = WorldLocation                           | matches no class
            """)
    void aBindingThatDoesNotFitIsAnError(String rule, String message) throws IOException {
        Diagnostics diagnostics = new Diagnostics();

        assertThat(JavaModel.read(fom(), GeneratorOptions.of(Compiled.PACKAGE).withMotions(List.of(rule)), diagnostics))
                .isEmpty();
        assertThat(diagnostics.all()).singleElement().asString().contains("<motions>", message);
    }

    @Test
    void aSecondRuleForAClassIsAnError() throws IOException {
        Diagnostics diagnostics = new Diagnostics();
        GeneratorOptions options = GeneratorOptions.of(Compiled.PACKAGE);
        JavaModel.read(fom(), options.withMotions(List.of("Car: position = WorldLocation", "C*: none")), diagnostics);
        assertThat(diagnostics.errorLines()).singleElement().asString().contains("<motions>", "two rules for Car");
    }
}
