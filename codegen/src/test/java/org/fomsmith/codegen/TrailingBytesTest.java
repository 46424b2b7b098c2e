package org.fomsmith.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fomsmith.codegen.support.FomXml.array;
import static org.fomsmith.codegen.support.FomXml.enumeration;
import static org.fomsmith.codegen.support.FomXml.fixedRecord;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.fomsmith.codegen.support.Compiled;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.runtime.codec.DecodeException;
import org.fomsmith.runtime.value.Bytes;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What may follow a value. */
class TrailingBytesTest {
    private static Compiled fom;

    @BeforeAll
    static void generate(@TempDir Path folder) throws IOException {
        fom = Compiled.of(
                folder,
                FomXml.probe(List.of("HLAfloat32BE", "HLAboolean", "Colour", "Pair", "Two", "HLAunicodeString")),
                FomXml.types(
                        enumeration("Colour", "HLAoctet", "Red=1"),
                        fixedRecord("Pair", "A:HLAinteger32BE", "B:HLAoctet"),
                        array("Two", "HLAinteger16BE", "2", "HLAfixedArray")));
    }

    @ParameterizedTest
    @CsvSource({
        "HLAfloat32BE, 4059000000000000",
        "HLAboolean, 0000000000000000",
        "Colour, 01000000",
        "Pair, 000000010200000000",
        "Two, 000100020000"
    })
    void moreThanItsOwnPaddingBehindAFixedSizeIsRefused(String type, String hex) {
        byte[] bytes = HexFormat.of().parseHex(hex);

        assertThatThrownBy(() -> fom.codec(type).decode(bytes))
                .isInstanceOfSatisfying(
                        DecodeException.class, e -> assertThat(e.bytes()).isEqualTo(Bytes.copyOf(bytes)))
                .hasMessageContaining("wider type");
    }

    @ParameterizedTest
    @CsvSource({"Pair, 0000000102, 000000", "HLAunicodeString, 000000010041, 000000000000000000"})
    void itsOwnPaddingAndZerosBehindAStringChangeNothing(String type, String value, String zeros) {
        assertThat(fom.codec(type).decode(HexFormat.of().parseHex(value + zeros)))
                .isEqualTo(fom.codec(type).decode(HexFormat.of().parseHex(value)));
    }
}
