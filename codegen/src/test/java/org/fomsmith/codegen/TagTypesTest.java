package org.fomsmith.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.codegen.support.FomXml.array;
import static org.fomsmith.codegen.support.FomXml.enumeration;
import static org.fomsmith.codegen.support.FomXml.fixedRecord;
import static org.fomsmith.codegen.support.FomXml.tag;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.diff.Change;
import org.fomsmith.codegen.internal.diff.FomDiff;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A tag's type decides which timestamp it has, and its name does not. */
class TagTypesTest {
    private static final String FLAG = enumeration("RPRboolean", "HLAoctet", "False=0", "True=1");

    @TempDir
    private Path folder;

    private static String typeOf(String shape, String name) {
        return switch (shape) {
            case "digits" -> array(name, "HLAASCIIchar", "[8..2147483647]", "RPRnullTerminatedArray");
            case "text" -> array(name, "HLAASCIIchar", "Dynamic", "RPRnullTerminatedArray");
            case "time" -> fixedRecord(name, "Timestamp:HLAinteger64Time", "IsAbsolute:RPRboolean");
            case "longer time" ->
                fixedRecord(name, "Timestamp:HLAinteger64Time", "IsAbsolute:RPRboolean", "Level:HLAinteger32BE");
            case "count" -> fixedRecord(name, "Count:HLAinteger32BE", "IsLast:RPRboolean");
            default -> array(name, "HLAunicodeChar", "Dynamic", "HLAvariableArray");
        };
    }

    private JavaModel read(String shape, String name) throws IOException {
        Path module = FomXml.write(
                folder,
                "Tags.xml",
                tag("tags", tag("updateReflectTag", tag("dataType", name))),
                FomXml.types(FLAG, typeOf(shape, name)));
        return JavaModel.read(List.of(module), GeneratorOptions.of("p"), new Diagnostics())
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "digits, RPRUserDefinedTag, TEXT",
        "digits, Own, TEXT",
        "text, RPRUserDefinedTag, TEXT",
        "text, Own, NONE",
        "time, RPRUserDefinedTag, BINARY",
        "longer time, Own, BINARY",
        "count, RPRUserDefinedTag, NONE",
        "unicode, RPRUserDefinedTag, NONE"
    })
    void theTimestampGoesByTheType(String shape, String name, String expected) throws IOException {
        assertThat(read(shape, name).model().tags().values())
                .singleElement()
                .matches(tag -> tag.timestamp().name().equals(expected));
    }

    @ParameterizedTest
    @CsvSource({"digits, time", "time, longer time", "count, unicode"})
    void diffNoticesATagThatChangesUnderItsName(String before, String after) throws IOException {
        assertThat(FomDiff.between(read(before, "RPRUserDefinedTag"), read(after, "RPRUserDefinedTag")))
                .anyMatch(change -> change.impact() == Change.Impact.WIRE
                        && change.description().startsWith("The tag of updates"));
    }

    @Test
    void aRenamedTagIsNoChangeOnTheWire() throws IOException {
        assertThat(FomDiff.between(read("time", "Old"), read("time", "New")))
                .noneMatch(change -> change.impact() == Change.Impact.WIRE);
    }
}
