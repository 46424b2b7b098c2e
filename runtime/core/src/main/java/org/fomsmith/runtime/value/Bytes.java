package org.fomsmith.runtime.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable array of octets, compared by content. */
public final class Bytes {
    /** No octets. */
    public static final Bytes EMPTY = new Bytes(new byte[0]);

    private final byte[] octets;

    private Bytes(byte[] octets) {
        this.octets = octets;
    }

    /**
     * Octets given as numbers from 0 to 255.
     *
     * @throws IllegalArgumentException if one is outside that range
     */
    public static Bytes of(int... octets) {
        byte[] bytes = new byte[octets.length];
        for (int i = 0; i < octets.length; i++) {
            if (octets[i] < 0 || octets[i] > 255) {
                throw new IllegalArgumentException("Octet " + i + " must be from 0 to 255, but is " + octets[i]);
            }
            bytes[i] = (byte) octets[i];
        }
        return new Bytes(bytes);
    }

    /** A copy of a whole array. */
    public static Bytes copyOf(byte[] bytes) {
        return new Bytes(bytes.clone());
    }

    /** A copy of {@code length} bytes, starting at {@code offset}. */
    public static Bytes copyOf(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        return length == 0 ? EMPTY : new Bytes(Arrays.copyOfRange(bytes, offset, offset + length));
    }

    /**
     * Text as one octet a character.
     *
     * @throws IllegalArgumentException if a character is beyond Latin-1
     */
    public static Bytes ofText(String text) {
        return ofText(text, text.length());
    }

    /**
     * Text as one octet a character, filled up with zeros to a size: RPR's marking is {@code ofText("T-1", 11)}.
     *
     * @throws IllegalArgumentException if the text is longer, or a character is beyond Latin-1
     */
    public static Bytes ofText(String text, int size) {
        if (text.length() > size) {
            throw new IllegalArgumentException("\"" + text + "\" does not fit in " + size + " octets");
        }
        if (text.chars().anyMatch(character -> character > 255)) {
            throw new IllegalArgumentException("\"" + text + "\" has a character that does not fit in one octet");
        }
        return new Bytes(Arrays.copyOf(text.getBytes(ISO_8859_1), size));
    }

    /** The number of octets. */
    public int size() {
        return octets.length;
    }

    /** The octet at an index, as a number from 0 to 255. */
    public int get(int index) {
        return octets[index] & 0xFF;
    }

    /** The index of the first octet with a value from 0 to 255, or -1 if there is none. */
    public int indexOf(int octet) {
        for (int i = 0; i < octets.length; i++) {
            if (get(i) == octet) {
                return i;
            }
        }
        return -1;
    }

    /** The octets before the first zero, as Latin-1 text. */
    public String toText() {
        int zero = indexOf(0);
        return new String(octets, 0, zero < 0 ? octets.length : zero, ISO_8859_1);
    }

    /** A copy that the caller may change. */
    public byte[] toArray() {
        return octets.clone();
    }

    /** Copies all octets into an array, starting at an offset in it. */
    public void copyTo(byte[] target, int offset) {
        System.arraycopy(octets, 0, target, offset, octets.length);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bytes that && Arrays.equals(octets, that.octets);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(octets);
    }

    /** The octets in hexadecimal, such as {@code [54 2d 31]}. */
    @Override
    public String toString() {
        return "[" + HexFormat.ofDelimiter(" ").formatHex(octets) + "]";
    }
}
