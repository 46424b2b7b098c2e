package org.fomsmith.parser.internal.layout;

/**
 * How the values of a type lie on the wire.
 *
 * @param boundary a value starts at a multiple of this, counted from the start of the attribute or parameter
 * @param minSize no value is shorter; nothing is padded at its end
 * @param fixed whether every value has exactly that size
 * @param openEnded whether a value runs to the end of the bytes
 * @param recursive whether a value can hold another of its own type
 */
public record Layout(int boundary, int minSize, boolean fixed, boolean openEnded, boolean recursive) {
    /** The distance from one array element of this type to the next, at least. */
    public int stride() {
        return (int) align(minSize, boundary);
    }

    public static long align(long offset, int boundary) {
        return (offset + boundary - 1) & -boundary;
    }
}
