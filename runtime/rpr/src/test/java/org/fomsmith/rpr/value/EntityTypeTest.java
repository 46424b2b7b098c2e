package org.fomsmith.rpr.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EntityTypeTest {
    private static final EntityType ABRAMS = new EntityType(1, 1, 225, 1, 1, 3, 0);

    @ParameterizedTest
    @ValueSource(strings = {"1.1.225.1.1.3.0", "1:1:225:1:1:3:0", " 01.1.225.1.1.3.0\n"})
    void parses(String text) {
        assertThat(EntityType.parse(text)).isEqualTo(ABRAMS);
    }

    @Test
    void prints() {
        assertThat(ABRAMS).hasToString("1.1.225.1.1.3.0");
    }

    @ParameterizedTest
    @CsvSource({
        "1.1.225, seven numbers",
        "1.1.225.1.1.3.0.0, seven numbers",
        "1.1.*.1.1.3.0, seven numbers",
        "1.1.225.256.1.3.0, The category"
    })
    void refusesWhatIsNoType(String text, String cause) {
        assertThatThrownBy(() -> EntityType.parse(text)).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({
        "*, true",
        "1.1.*, true",
        "1.1.*.1.*, true",
        "1:1:-1:1:-1:-1:-1, true",
        "1.1.225.1.1.3.0, true",
        "1.2.*, false",
        "*.*.*.*.*.*.1, false"
    })
    void matches(String pattern, boolean expected) {
        assertThat(ABRAMS.matches(pattern)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1.1", "1.1.2*", "1.1.1.1.1.1.1.*"})
    void refusesWhatIsNoPattern(String pattern) {
        assertThatThrownBy(() -> ABRAMS.matches(pattern)).hasMessageContaining("A pattern of entity types");
    }
}
