package org.fomsmith.codegen.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.support.Compiled;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.codegen.support.Shared;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Portico's own small files of valid and invalid data types. */
class PorticoDataTypesIT {
    /** The files that Portico refuses and the standard does not, with the reason. */
    private static final Map<String, String> ALLOWED = Map.of(
            "enumeratedNoEnumerators.xml",
                    "the schema lets an enumeration have no enumerators; another module may add them",
            "variantRecordAlternativeDatatypeEmpty.xml", "an alternative need not carry data",
            "variantRecordAlternativeDatatypeMissing.xml",
                    "an alternative need not carry data, as in the standard's Restaurant FOM",
            "variantRecordAlternativeNameEmpty.xml",
                    "an alternative's name is optional in the schema, and is not on the wire",
            "variantRecordAlternativeNameMissing.xml",
                    "an alternative's name is optional in the schema, and is not on the wire");

    @TempDir
    private Path folder;

    private static List<Path> files(String kind) throws IOException {
        try (Stream<Path> files = Files.list(Shared.path("corpus/portico-datatypes/" + kind))) {
            return files.sorted().toList();
        }
    }

    @TestFactory
    Stream<DynamicTest> anInvalidFileGetsALocatedDiagnostic() throws IOException {
        return files("invalid").stream()
                .map(file -> dynamicTest(file.getFileName().toString(), () -> {
                    // The files on variants use an enumeration that they do not define, which would hide the fault that
                    // each is about.
                    Path tasks = FomXml.write(
                            folder,
                            "Tasks.xml",
                            FomXml.types(
                                    FomXml.enumeration(
                                            "WaiterTasks",
                                            "HLAinteger32BE",
                                            "TakingOrder=1",
                                            "Serving=2",
                                            "CalculatingBill=4"),
                                    FomXml.array("DynamicArray", "HLAoctet", "Dynamic", "HLAvariableArray")));
                    List<Path> modules =
                            file.getFileName().toString().startsWith("variant") ? List.of(file, tasks) : List.of(file);
                    String reason = ALLOWED.get(file.getFileName().toString());
                    if (reason != null) {
                        assertThat(new Compiled(folder, modules).warnings)
                                .as(reason)
                                .isEmpty();
                        return;
                    }
                    Diagnostics diagnostics = new Diagnostics();
                    Generator.generate(modules, GeneratorOptions.of("p"), diagnostics);
                    assertThat(diagnostics.all()).isNotEmpty().allSatisfy(each -> {
                        assertThat(each.location().file()).isEqualTo(file.toString());
                        assertThat(Files.readAllLines(file)
                                        .get(each.location().line() - 1)
                                        .charAt(each.location().column() - 1))
                                .isEqualTo('<');
                    });
                }));
    }

    @TestFactory
    Stream<DynamicTest> aValidFileGenerates() throws IOException {
        return files("valid").stream()
                .map(file -> dynamicTest(
                        file.getFileName().toString(),
                        () -> assertThat(new Compiled(folder, List.of(file)).code.sources())
                                .isNotEmpty()));
    }
}
