package org.fomsmith.codegen;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.diff.Change;
import org.fomsmith.codegen.internal.diff.FomDiff;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FomDiffTest {
    private static final Path BASELINE = Path.of("src/test/fom/every-kind-2010.xml");

    @TempDir
    private Path folder;

    private List<Change> changes(String from, String to) throws IOException {
        String text = Files.readString(BASELINE);
        assertThat(text).contains(from);
        return FomDiff.between(
                read(BASELINE), read(Files.writeString(folder.resolve("New.xml"), text.replace(from, to))));
    }

    private static JavaModel read(Path module) {
        Diagnostics diagnostics = new Diagnostics();
        return JavaModel.read(List.of(module), GeneratorOptions.of("p"), diagnostics)
                .orElseThrow(() -> new AssertionError(diagnostics.all()));
    }

    @Test
    void aTypeWidenedUnderItsNameIsFlaggedWithAllThatItReaches() throws IOException {
        List<Change> changes = changes("<representation>HLAfloat64BE", "<representation>HLAfloat32BE");

        assertThat(changes.get(0).impact()).isEqualTo(Change.Impact.WIRE);
        assertThat(changes.get(0).description()).contains("Meters", "64-bit floating-point", "32-bit floating-point");
        assertThat(changes.get(0).reached())
                .containsExactly("attribute Vehicle.Position", "attribute Truck.Route", "parameter Order.Goal");
        assertThat(changes.get(0).location().file()).endsWith("New.xml");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Fahrzeug | Wagen | ''",
                "Meters | Metres | ''",
                "<units>m< | <units>ft< | WIRE",
                "<name>Y</name> | <name>North</name> | API",
                ">Plan</name><encoding> | >Plan</name><semantics>Steps.</semantics><encoding> | ''",
                "<name>Litres< | <name>Gallons< | API",
                "<value>255< | <value>254< | WIRE",
                "<name>Unknown< | <name>Secret< | API",
                "<name>Plate</name><dataType>Text | <name>Plate</name><dataType>HLAASCIIstring | WIRE",
                "<name>Plate< | <name>Sign< | WIRE NONE",
                "<name>Rush< | <name>Hurry< | WIRE NONE",
                "[0..3] | [0..2] | WIRE",
                "<name>Fuel</name><representation>HLAoctet</representation> | <name>Fuel</name><representation>HLAoctet</representation><enumerator><name>Gas</name><value>9</value></enumerator> | NONE",
                "<encoding>RPRextendedVariantRecord | <alternative><enumerator>Unknown</enumerator><name>Code</name><dataType>HLAoctet</dataType></alternative><encoding>RPRextendedVariantRecord | NONE",
                "<encoding>RPRextendedVariantRecord | <alternative><enumerator>Unknown</enumerator><name>Code</name><dataType>Meters</dataType></alternative><encoding>RPRextendedVariantRecord | WIRE",
                "<name>Truck</name> | <name>Truck</name><objectClass><name>Tanker</name></objectClass> | NONE"
            })
    void eachKindOfChangeHasItsImpact(String from, String to, String impacts) throws IOException {
        List<Change> changes = changes(from, to);

        assertThat(changes.stream()
                        .map(change -> change.impact().name())
                        .distinct()
                        .collect(joining(" ")))
                .as("%s", changes)
                .isEqualTo(impacts);
    }

    @Test
    void fieldsThatSwapPlacesBreakTheWireThoughTheirTypesAreEqual() throws IOException {
        String x = "<field><name>X</name><dataType>Meters</dataType></field>";
        String y = x.replace('X', 'Y');

        assertThat(changes(x + y, y + x).get(0).description()).contains("X has moved from place 1 to 2");
    }
}
