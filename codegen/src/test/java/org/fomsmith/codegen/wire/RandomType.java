package org.fomsmith.codegen.wire;

import com.google.gson.JsonElement;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Random;

/**
 * A random data type that makes random values, and writes their bytes as it goes. It is a second implementation of the wire
 * rules, sharing nothing with the parser or the generator.
 *
 * @param size about how many numbers a value holds, to keep nesting in check
 */
record RandomType(String name, int boundary, int size, Sampler sampler) {
    interface Sampler {
        JsonElement sample(Random random, Out out);
    }

    /** The bytes of one value. */
    static final class Out extends ByteArrayOutputStream {
        void align(int boundary) {
            while (count % boundary != 0) {
                write(0);
            }
        }

        void number(long bits, int size, boolean littleEndian) {
            align(size);
            for (int i = 0; i < size; i++) {
                write((int) (bits >>> (8 * (littleEndian ? i : size - 1 - i))));
            }
        }

        void patchInt(int at, int value) {
            ByteBuffer.wrap(buf).putInt(at, value);
        }
    }

    JsonElement sample(Random random, Out out) {
        out.align(boundary);
        return sampler.sample(random, out);
    }
}
