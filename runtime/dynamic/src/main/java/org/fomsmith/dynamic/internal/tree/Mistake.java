package org.fomsmith.dynamic.internal.tree;

import org.fomsmith.parser.internal.model.Primitive;

/** The mistakes that encoders commonly make. Where several explain the same bytes, the earliest is the likeliest. */
public enum Mistake {
    NONE("none"),
    BYTE_ORDER("byte order: its numbers are little-endian where they should be big-endian, or the reverse"),
    NARROW_CHARACTERS("width: its characters have one byte, and should have two"),
    BYTE_COUNT("a count of bytes stands where the count of elements should"),
    WIDE_CHARACTERS("width: its characters have two bytes, and should have one"),
    FLOATS_OF_4("width: its floating-point numbers have 4 bytes"),
    FLOATS_OF_8("width: its floating-point numbers have 8 bytes"),
    NO_PADDING("padding: the fields follow each other without it"),
    COUNTED_FIXED_ARRAY("a count stands before an array of fixed length"),
    INTEGERS_OF_4("width: its integers have 4 bytes"),
    INTEGERS_OF_8("width: its integers have 8 bytes"),
    INTEGERS_OF_2("width: its integers have 2 bytes"),
    INTEGERS_OF_1("width: its integers have 1 byte"),
    NO_COUNT("the count before the text is missing");

    private final String words;

    Mistake(String words) {
        this.words = words;
    }

    boolean changesWidths() {
        return words.startsWith("width");
    }

    /** The bytes that a number takes with this mistake. */
    int sizeOf(Primitive primitive) {
        return switch (primitive.kind()) {
            case CHARACTER -> this == NARROW_CHARACTERS ? 1 : this == WIDE_CHARACTERS ? 2 : primitive.size();
            case FLOAT -> this == FLOATS_OF_4 ? 4 : this == FLOATS_OF_8 ? 8 : primitive.size();
            case RAW -> primitive.size();
            case SIGNED, UNSIGNED ->
                switch (this) {
                    case INTEGERS_OF_1 -> 1;
                    case INTEGERS_OF_2 -> 2;
                    case INTEGERS_OF_4 -> 4;
                    case INTEGERS_OF_8 -> 8;
                    default -> primitive.size();
                };
        };
    }

    @Override
    public String toString() {
        return words;
    }
}
