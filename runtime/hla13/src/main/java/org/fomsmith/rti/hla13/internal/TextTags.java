package org.fomsmith.rti.hla13.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** In HLA 1.3 a tag is a string of C, and peers fail on one that has no byte at all. */
final class TextTags {
    private TextTags() {}

    static byte[] sent(byte[] tag) {
        return tag.length == 0 ? new byte[1] : tag;
    }

    static byte @Nullable [] received(byte @Nullable [] tag) {
        return Arrays.equals(tag, new byte[1]) ? null : tag;
    }
}
