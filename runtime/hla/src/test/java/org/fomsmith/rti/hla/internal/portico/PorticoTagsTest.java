package org.fomsmith.rti.hla.internal.portico;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.value.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PorticoTagsTest {
    private static final PorticoTags TAGS = new PorticoTags(false);

    /** Federates of different releases meet, so these bytes must stay as they are. */
    @Test
    void theTimeFollowsTheTag() {
        byte[] sent = TAGS.withTime("blue".getBytes(ISO_8859_1), 1_500_000_000);
        assertThat(sent).asString(ISO_8859_1).isEqualTo("blue\0t=0000000059682f00");
        assertThat(TAGS.timeIn(sent)).isEqualTo(1_500_000_000);
        assertThat(TAGS.withoutTime(sent)).asString(ISO_8859_1).isEqualTo("blue");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "t=0000000059682f00", "\0x=0000000059682f00", "\0t=00000000 9682f00", "\0t=8000000000000001"
            })
    void anyOtherTagHasNoTime(String tag) {
        assertThat(TAGS.timeIn(tag.getBytes(ISO_8859_1))).isEqualTo(TimePort.NONE);
    }

    @Test
    void aTagThatIsTooLongForTheNetworkIsRefused() {
        assertThatThrownBy(() -> TAGS.check(Bytes.ofText("a".repeat(30_000)))).hasMessageContaining("of 30000 bytes");
    }
}
