package org.fomsmith.parser.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.module.ClassDefinition;
import org.fomsmith.parser.internal.module.FomModule;
import org.fomsmith.parser.internal.module.ManagementClasses;
import org.fomsmith.parser.internal.module.ModuleReader;
import org.fomsmith.parser.internal.module.StandardTypes;
import org.fomsmith.parser.internal.module.TypeDefinition;
import org.fomsmith.parser.internal.xml.SourceText;
import org.fomsmith.parser.internal.xml.XmlReader;
import org.junit.jupiter.api.Test;

/** The built-in types against the IEEE's own MIM. */
class StandardTypesIT {
    @Test
    void theBuiltInTypesAreThoseOfTheStandardMim() throws IOException, FaultException {
        List<TypeDefinition> standard = mim().types();

        assertThat(StandardTypes.all().values().stream().map(StandardTypesIT::facts))
                .containsExactlyInAnyOrderElementsOf(
                        standard.stream().map(StandardTypesIT::facts).toList());
    }

    @Test
    void theBuiltInManagementClassesAreThoseOfTheStandardMim() throws IOException, FaultException {
        FomModule standard = mim();
        FomModule builtIn = ManagementClasses.module();

        assertThat(outline(builtIn.objectRoots().get(0).children().get(0)))
                .isEqualTo(outline(standard.objectRoots().get(0).children().get(0)));
        assertThat(outline(builtIn.interactionRoots().get(0)))
                .isEqualTo(outline(standard.interactionRoots().get(0)));
    }

    private static String outline(ClassDefinition type) {
        return type.name()
                + type.members().stream()
                        .map(member -> member.name() + ":" + member.type())
                        .toList()
                + type.children().stream().map(StandardTypesIT::outline).toList();
    }

    private static FomModule mim() throws IOException, FaultException {
        Path mim = Path.of(System.getProperty("shared.folder", ""), "corpus/reference/HLAstandardMIM.xml");
        assumeTrue(Files.exists(mim), "No standard MIM: set the Maven property shared.dir");
        return ModuleReader.read("MIM", XmlReader.read(SourceText.read(mim, null)), new Diagnostics());
    }

    private static String facts(TypeDefinition type) {
        String enumerators = type instanceof TypeDefinition.Enumerated enumerated
                ? enumerated.enumerators().stream()
                        .map(each -> each.declaration().name() + each.values())
                        .collect(joining())
                : "";
        return type.name() + " " + type.signature() + enumerators;
    }
}
