package org.fomsmith.parser.internal.model;

/** How a single number or character lies on the wire. The size is in bytes. */
public record Primitive(Kind kind, int size, boolean littleEndian) {
    /** What the bits mean. */
    public enum Kind {
        SIGNED,
        UNSIGNED,
        FLOAT,
        CHARACTER,
        /** Only the size is known. */
        RAW
    }

    public int boundary() {
        return size == 1 ? 1 : Integer.highestOneBit(size - 1) << 1;
    }

    public boolean isInteger() {
        return kind == Kind.SIGNED || kind == Kind.UNSIGNED;
    }

    public boolean isOctet() {
        return kind == Kind.UNSIGNED && size == 1;
    }

    public Primitive as(Kind newKind) {
        return new Primitive(newKind, size, littleEndian);
    }

    @Override
    public String toString() {
        String what = switch (kind) {
            case SIGNED -> "signed integer";
            case UNSIGNED -> "unsigned integer";
            case FLOAT -> "floating-point number";
            case CHARACTER -> "character";
            case RAW -> "raw value";
        };
        return (size == 1
                        ? "a one-byte "
                        : littleEndian ? "a little-endian " + 8 * size + "-bit " : "a big-endian " + 8 * size + "-bit ")
                + what;
    }
}
