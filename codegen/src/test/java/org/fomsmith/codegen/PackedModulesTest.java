package org.fomsmith.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.codegen.support.FomXml.attribute;
import static org.fomsmith.codegen.support.FomXml.enumeration;
import static org.fomsmith.codegen.support.FomXml.fixedRecord;
import static org.fomsmith.codegen.support.FomXml.interactionClass;
import static org.fomsmith.codegen.support.FomXml.interactions;
import static org.fomsmith.codegen.support.FomXml.objectClass;
import static org.fomsmith.codegen.support.FomXml.objects;
import static org.fomsmith.codegen.support.FomXml.tag;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.codegen.support.Compiled;
import org.fomsmith.codegen.support.Exchange;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.runtime.Ambassador;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The modules that an RTI is handed keep the rules of IEEE 1516-2010. */
class PackedModulesTest {
    @TempDir
    private Path folder;

    /** All packed modules in one text, without the space between elements. */
    private String packed(String... modules) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String module : modules) {
            files.add(FomXml.write(folder, "M" + files.size() + ".xml", module));
        }
        return packed(files);
    }

    private static String packed(List<Path> files) {
        Diagnostics diagnostics = new Diagnostics();
        GeneratedCode code = Generator.generate(files, GeneratorOptions.of("p"), diagnostics)
                .orElseThrow(() -> new AssertionError(diagnostics.all()));
        return String.join("", code.modules()).replaceAll(">\\s+<", "><");
    }

    @Test
    void aFomWithoutSwitchesGetsNone() throws IOException {
        assertThat(packed(objects(objectClass("Tank")))).doesNotContain("switches");
    }

    @Test
    void severalTablesBecomeOneWithEachSwitchThatAnyHasOn() throws IOException {
        assertThat(packed(
                        tag("switches", "<autoProvide isEnabled=\"true\"/>"),
                        tag("switches", "<serviceReporting isEnabled=\"true\"/>")))
                .containsOnlyOnce("<switches>")
                .contains(
                        "<autoProvide isEnabled=\"true\"",
                        "<serviceReporting isEnabled=\"true\"",
                        "<exceptionReporting isEnabled=\"false\"");
    }

    @ParameterizedTest
    @CsvSource({"Band, Band", "Pair, HLAindex", "'', HLAindex"})
    void aDimensionOfHla4KeepsADataType(String input, String expected) throws IOException {
        String dimension = tag(
                "dimension",
                tag("name", "Radio"),
                tag("inputDataTypes", input.isEmpty() ? "" : tag("dataType", input)),
                tag("upperBound", "3"));

        assertThat(packed(tag("dimensions", dimension)
                        + FomXml.types(enumeration("Band", "HLAoctet", "Low=0"), fixedRecord("Pair", "A:Band"))))
                .contains("<name>Radio</name><dataType>" + expected + "</dataType>");
    }

    @Test
    void aClassOfAFedFileWithoutAttributesIsNoScaffolding() throws IOException {
        Path fed = Files.writeString(
                folder.resolve("A.fed"),
                "(FED (Federation A) (FEDversion v1.3) (objects (class ObjectRoot (class Vehicle (class Tank)))))");

        assertThat(packed(List.of(fed))).contains("<name>Vehicle</name><sharing>", "<name>Tank</name><sharing>");
    }

    @Test
    void anExtensionWithoutItsBaseCreatesAFederationAndAlsoJoinsOneThatHasTheBase() throws IOException {
        Compiled base = Compiled.of(
                folder,
                objects(objectClass("Vehicle", attribute("Fuel", "HLAoctet"))),
                interactions(interactionClass("Order", tag("order", "TimeStamp"))));
        Compiled extension = Compiled.of(
                folder,
                objects(objectClass("Vehicle", objectClass("Tank", attribute("Rounds", "HLAoctet")))),
                interactions(interactionClass("Order", interactionClass("Halt", tag("order", "Receive")))));
        EmbeddedRti rti = EmbeddedRti.create();

        try (Ambassador alone = Exchange.builder(extension, rti, "Alone").join();
                Ambassador host =
                        Exchange.builder(base, rti, "Shared").name("host").join();
                Ambassador guest = Exchange.builder(extension, rti, "Shared").join()) {
            assertThat(alone.isConnected()).isTrue();
            assertThat(guest.peers()).containsExactly(host.name());
        }
    }
}
