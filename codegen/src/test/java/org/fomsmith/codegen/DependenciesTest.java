package org.fomsmith.codegen;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.codegen.support.FomXml.attribute;
import static org.fomsmith.codegen.support.FomXml.fixedRecord;
import static org.fomsmith.codegen.support.FomXml.objectClass;
import static org.fomsmith.codegen.support.FomXml.objects;
import static org.fomsmith.codegen.support.FomXml.tag;
import static org.fomsmith.codegen.support.FomXml.types;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.codegen.support.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DependenciesTest {
    @TempDir
    private Path folder;

    private static String identity(String name, String... dependencies) {
        return tag(
                "modelIdentification",
                tag("name", name),
                Stream.of(dependencies)
                        .map(each -> tag("reference", tag("type", "Dependency"), tag("identification", each)))
                        .collect(joining()));
    }

    /** Ships uses a type of Units twice. */
    private List<String> warnings(String shipsIdentity, String baseIdentity) throws Exception {
        return new Run(
                        folder,
                        "p",
                        FomXml.write(
                                folder,
                                "Units_v2.xml",
                                identity("The Fleet's Measures"),
                                types(fixedRecord("Knots", "Value:HLAoctet"))),
                        FomXml.write(folder, "Base.xml", baseIdentity),
                        FomXml.write(
                                folder,
                                "Ships.xml",
                                shipsIdentity,
                                objects(objectClass("Ship", attribute("Speed", "Knots"), attribute("Drift", "Knots")))))
                .generate()
                .warnings;
    }

    @Test
    void aModuleThatIsUsedButNotDeclaredIsNamedOnce() throws Exception {
        assertThat(warnings(identity("Ships", "Base"), identity("Base")))
                .singleElement()
                .asString()
                .contains(
                        "Ships.xml uses the type Knots of Units_v2.xml",
                        "\"The Fleet's Measures\"",
                        "[undeclared-dependency]");
    }

    @Test
    void aSetThatDeclaresNoDependencyIsNotChecked() throws Exception {
        assertThat(warnings(identity("Ships"), identity("Base"))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Units", "fleet's measures"})
    void aDependencyOfADependencyCountsByItsFileOrItsModel(String identification) throws Exception {
        assertThat(warnings(identity("Ships", "Base"), identity("Base", identification)))
                .isEmpty();
    }
}
