package org.fomsmith.rpr.internal.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.fomsmith.runtime.codec.Checks;
import org.fomsmith.runtime.codec.Codec;
import org.fomsmith.runtime.codec.Wire;
import org.fomsmith.runtime.model.Member;

/** The two encodings of RTIobjectId, the instance name by which one message refers to an object. */
public enum NameFormat {
    /** RPR 2: a byte for each character, and a zero. */
    TERMINATED,
    /** RPR 3: a count, and UTF-16. */
    COUNTED;

    /** That of a member of the type RTIobjectId. */
    public static NameFormat of(Member<?> member) {
        return of(member.codec(), Integer.BYTES);
    }

    /** That of a type which ends in a name. Zeros are the empty name in both formats, and only a counted one takes all of them. */
    public static <V> NameFormat of(Codec<V> codec, int sizeIfCounted) {
        return codec.encode(codec.decode(new byte[sizeIfCounted])).length < sizeIfCounted ? TERMINATED : COUNTED;
    }

    public byte[] encode(String name) {
        if (this == TERMINATED) {
            return (Checks.ascii(name, "An instance name") + '\0').getBytes(ISO_8859_1);
        }
        byte[] bytes = Arrays.copyOf(Members.int32(name.length()), Integer.BYTES + Character.BYTES * name.length());
        Wire.putUnicode(name, bytes, Integer.BYTES);
        return bytes;
    }

    public String decode(byte[] bytes) {
        return this == COUNTED
                ? Wire.getUnicode(bytes, Integer.BYTES, Wire.getInt32BE(bytes, 0))
                : Wire.getAscii(bytes, 0, bytes.length - 1);
    }

    /** The bytes of the name in an EventIdentifierStruct. */
    public byte[] issuerIn(byte[] event) {
        return Arrays.copyOfRange(event, this == COUNTED ? Integer.BYTES : Short.BYTES, event.length);
    }

    /** An EventIdentifierStruct. */
    public byte[] event(int count, String issuer) {
        byte[] name = encode(issuer);
        int start = this == COUNTED ? Integer.BYTES : Short.BYTES;
        return ByteBuffer.allocate(start + name.length)
                .putShort((short) count)
                .put(start, name)
                .array();
    }
}
