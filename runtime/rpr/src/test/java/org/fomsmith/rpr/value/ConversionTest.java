package org.fomsmith.rpr.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.Instant;
import java.util.HexFormat;
import java.util.Random;
import org.fomsmith.runtime.codec.Codec;
import org.fomsmith.runtime.motion.Geodetic;
import org.fomsmith.runtime.motion.Rotation;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A codec that passes hexadecimal through stands in for each generated record. */
class ConversionTest {
    private static Codec<String> hex(String typeName) {
        return Codec.of(typeName, HexFormat.of()::formatHex, HexFormat.of()::parseHex);
    }

    @Test
    void theEquatorAtGreenwichIsOnTheXAxis() {
        assertThat(Conversion.GEODETIC.to(hex("WorldLocationStruct"), new Geodetic(0, 0, 0)))
                .isEqualTo("415854a640000000" + "00".repeat(16));
    }

    @Test
    void aLocationReadsAsAPlace() {
        Geodetic place =
                Conversion.GEODETIC.from(hex("LocationStruct"), "00".repeat(8) + "415854a640000000" + "00".repeat(8));
        assertThat(place.longitudeDegrees()).isCloseTo(90, within(1e-9));
    }

    @Test
    void anOrientationIsPsiThetaPhi() {
        assertThat(Conversion.ORIENTATION.to(hex("OrientationStruct"), Rotation.ofEuler(1, 0.5, 0.25)))
                .isEqualTo("3f8000003f0000003e800000");
        assertThat(Conversion.ORIENTATION.from(hex("OrientationStruct"), "3f8000003f0000003e800000"))
                .isEqualTo(Rotation.ofEuler(1, 0.5, 0.25));
    }

    @ParameterizedTest
    @CsvSource({
        "0000000140000000, 1970-01-01T01:30:00Z",
        "ffffffff60000000, 1969-12-31T23:45:00Z",
        "00000000c0000001, 1970-01-01T00:45:00Z"
    })
    void aClockTimeReads(String bytes, Instant time) {
        assertThat(Conversion.CLOCK_TIME.from(hex("ClockTimeStruct"), bytes)).isEqualTo(time);
    }

    @Test
    void aClockTimeIsWrittenAsItCame() {
        Codec<String> codec = hex("ClockTimeStruct");
        new Random(1)
                .ints(1000, 0, Integer.MAX_VALUE)
                .mapToObj("00070000%08x"::formatted)
                .forEach(bytes -> assertThat(Conversion.CLOCK_TIME.to(codec, Conversion.CLOCK_TIME.from(codec, bytes)))
                        .isEqualTo(bytes));
    }

    @ParameterizedTest
    @CsvSource({"014100ff0000000000000000, A", "004142202020202020202020, AB", "030102030405060708090a0b, ''"})
    void aMarkingEndsAtAZeroOrItsSpaces(String bytes, String text) {
        assertThat(Conversion.MARKING.from(hex("MarkingStruct"), bytes)).isEqualTo(text);
    }

    @Test
    void aRecordOfTheSameSizeAndAnotherMeaningIsRefused() {
        assertThatThrownBy(() -> Conversion.VECTOR.to(hex("OrientationStruct"), Vector3.ZERO))
                .hasMessageContaining("and not for OrientationStruct");
    }

    @Test
    void aNumberBeyondAFloatIsRefused() {
        assertThatThrownBy(() -> Conversion.VECTOR.to(hex("VelocityVectorStruct"), new Vector3(1e40, 0, 0)))
                .hasMessageContaining("too large");
    }

    @Test
    void aClockTimeInWholeMillisecondsComesBackExactly() {
        Codec<String> codec = hex("ClockTimeStruct");
        new Random(1)
                .longs(1000, 0, 1L << 41)
                .mapToObj(Instant::ofEpochMilli)
                .forEach(time -> assertThat(Conversion.CLOCK_TIME.from(codec, Conversion.CLOCK_TIME.to(codec, time)))
                        .isEqualTo(time));
    }
}
