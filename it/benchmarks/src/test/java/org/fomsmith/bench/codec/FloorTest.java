package org.fomsmith.bench.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.fomsmith.bench.ground.interactions.Report;
import org.fomsmith.bench.ground.types.EntityTypeStruct;
import org.fomsmith.bench.ground.types.SpatialVariantStruct;
import org.fomsmith.runtime.codec.Codec;
import org.junit.jupiter.api.Test;

/** A ratio means something only if both sides do the same. */
class FloorTest {
    private static <T> void assertAlike(
            Codec<T> generated, Function<T, byte[]> encoder, Function<byte[], T> decoder, T value) {
        byte[] bytes = encoder.apply(value);
        assertThat(generated.encode(value)).isEqualTo(bytes);
        byte[] overlong = Arrays.copyOf(bytes, bytes.length + 2);
        overlong[bytes.length] = 1;
        for (int zeros = 1; zeros <= 16; zeros++) {
            byte[] padded = Arrays.copyOf(bytes, bytes.length + zeros);
            assertThat(accepts(decoder, padded))
                    .as("%s with %d zeros", value, zeros)
                    .isEqualTo(accepts(generated::decode, padded));
        }
        for (Function<byte[], T> each : List.of(decoder, generated::decode)) {
            assertThat(each.apply(bytes)).isEqualTo(value);
            assertThatThrownBy(() -> each.apply(overlong)).isInstanceOf(RuntimeException.class);
            assertThatThrownBy(() -> each.apply(Arrays.copyOf(bytes, bytes.length - 1)))
                    .isInstanceOf(RuntimeException.class);
        }
    }

    private static boolean accepts(Function<byte[], ?> decoder, byte[] bytes) {
        return catchThrowable(() -> decoder.apply(bytes)) == null;
    }

    @Test
    void theFloorHasTheBytesChecksAndResultsOfTheGeneratedCodecs() {
        assertAlike(SpatialVariantStruct.CODEC, Floor::encodeSpatial, Floor::decodeSpatial, Examples.spatial(0));
        assertAlike(EntityTypeStruct.CODEC, Floor::encodeType, Floor::decodeType, Examples.TYPE);
        assertAlike(Report.SAMPLES.codec(), Floor::encodeDoubles, Floor::decodeDoubles, Examples.DOUBLES);
        assertAlike(Report.TEXT.codec(), Floor::encodeText, Floor::decodeText, Examples.TEXT);
        assertThat(Examples.TEXT).hasSize(32);
    }
}
