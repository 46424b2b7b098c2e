package org.fomsmith.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class ValuesTest {
    @Test
    void textIsPaddedWithZerosAndReadUpToTheFirst() {
        Bytes marking = Bytes.ofText("T-1", 5);

        assertThat(marking).isEqualTo(Bytes.of('T', '-', '1', 0, 0)).hasToString("[54 2d 31 00 00]");
        assertThat(marking.toText()).isEqualTo("T-1");
    }

    @Test
    void nothingIsCutToFit() {
        assertThatThrownBy(() -> Bytes.ofText("TOO LONG", 5)).hasMessageContaining("5 octets");
        assertThatThrownBy(() -> Bytes.ofText("\u03a9")).hasMessageContaining("one octet");
        assertThatThrownBy(() -> Bytes.of(0, 256)).hasMessageContaining("Octet 1");
    }

    @Test
    void noArrayIsSharedWithTheCaller() {
        byte[] octets = {1};
        double[] numbers = {1};
        Bytes bytes = Bytes.copyOf(octets);
        Doubles doubles = Doubles.of(numbers);

        octets[0] = 2;
        numbers[0] = 2;
        bytes.toArray()[0] = 3;
        doubles.toArray()[0] = 3;

        assertThat(bytes).isEqualTo(Bytes.of(1)).hasSameHashCodeAs(Bytes.of(1));
        assertThat(doubles).isEqualTo(Doubles.of(1)).hasSameHashCodeAs(Doubles.of(1));
    }
}
