package org.fomsmith.runtime.internal.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.RprTimestamp;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TagsTest {
    private static MessageHeader read(String tag) {
        return TextTag.read(new Envelope(Bytes.ofText(tag), null, TimePort.NONE));
    }

    @ParameterizedTest
    @CsvSource({
        "10:00:00, true, 00000001",
        "10:15:00, false, 40000000",
        "23:30:00, true, 80000001",
        "10:59:59.999999999, false, FFFFFFFE"
    })
    void aTimestampCountsFromTheHour(String time, boolean absolute, String digits) {
        RprTimestamp stamp = RprTimestamp.of(Instant.parse("2026-03-01T" + time + "Z"), absolute);

        assertThat(stamp).hasToString(digits);
        assertThat(stamp.isAbsolute()).isEqualTo(absolute);
    }

    @ParameterizedTest
    @ValueSource(strings = {"8000000a", "8000000A\0"})
    void eightDigitsAreEnough(String tag) {
        assertThat(read(tag).rprTimestamp()).isEqualTo(new RprTimestamp(0x8000000A));
        assertThat(read(tag).userTag()).isEqualTo(Bytes.EMPTY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "4000", "not hex at all"})
    void aTagWithoutATimestampIsPassedOnWhole(String tag) {
        assertThat(read(tag).rprTimestamp()).isNull();
        assertThat(read(tag).userTag()).isEqualTo(Bytes.ofText(tag));
    }
}
