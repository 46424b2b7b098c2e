package org.fomsmith.runtime.codec;

import org.fomsmith.runtime.value.Bytes;

/**
 * A position in the bytes of one value, for generated codecs. It checks every size and count against the bytes that are
 * left, so that nothing is allocated for data that is not there.
 */
public final class WireReader {
    /** Names the field of a fixed-size record in which the bytes end. */
    @FunctionalInterface
    public interface Truncation {
        /** The fault of a record at {@code at}, in bytes that stop at {@code end}. */
        DecodeException describe(int at, int end);
    }

    private static final int MAX_DEPTH = 200;
    /** Elements without bytes cannot be counted against the bytes, so a whole value has an allowance of them. */
    private static final int MAX_EMPTY_ELEMENTS = 1 << 16;

    private final byte[] bytes;
    private int position;
    private int limit;
    private int depth;
    private int emptyElements;

    WireReader(byte[] bytes) {
        this.bytes = bytes;
        this.limit = bytes.length;
    }

    /** All bytes of the value, not copied. */
    public byte[] bytes() {
        return bytes;
    }

    /** Passes over padding and then a field, and gives the field's offset. */
    public int take(int boundary, int size) {
        int at = Wire.align(position, boundary);
        if (size > limit - at) {
            throw DecodeException.truncated(at, size, limit);
        }
        position = at + size;
        return at;
    }

    /** As {@link #take(int, int)}, for a record that can say which of its fields is cut off. */
    public int take(int boundary, int size, Truncation truncation) {
        int at = Wire.align(position, boundary);
        if (size > limit - at) {
            throw truncation.describe(at, limit);
        }
        position = at + size;
        return at;
    }

    /** Passes over numbers or characters, and gives the offset of the first. No padding precedes an empty run. */
    public int takeElements(int boundary, int size, int count) {
        return count == 0 ? position : take(boundary, size * count);
    }

    /** Copies the next bytes. */
    public Bytes takeBytes(int count) {
        return Bytes.copyOf(bytes, take(1, count), count);
    }

    /** Passes over padding. Peers disagree on padding at the very end of a value, so there it may be missing. */
    public void skipPadding(int boundary) {
        position = Math.min(Wire.align(position, boundary), limit);
    }

    /** Whether another element of a lengthless array follows. */
    public boolean hasElement(int boundary, int countSoFar, int maxCount) {
        if (Wire.align(position, boundary) >= limit) {
            return false;
        }
        checkCount(countSoFar + 1L, 1, maxCount, position, false);
        return true;
    }

    /** Reads the count of a variable array whose elements take at least {@code elementSize} bytes each. */
    public int count(int boundary, int elementSize, int maxCount) {
        int at = take(boundary, 4);
        return checkCount(Wire.getInt32BE(bytes, at), elementSize, maxCount, at, true);
    }

    /** Starts an array whose count is known from the FOM or from a sibling field. */
    public int expect(long count, int boundary, int elementSize, int maxCount) {
        skipPadding(boundary);
        return checkCount(count, elementSize, maxCount, position, true);
    }

    /** Starts a lengthless array of numbers or characters, and gives their count. */
    public int countToEnd(int boundary, int elementSize, int maxCount) {
        skipPadding(boundary);
        return checkCount((limit - position) / elementSize, elementSize, maxCount, position, true);
    }

    /** The number of bytes before the next zero. */
    public int countToZero(int maxCount) {
        for (int at = position; at < limit; at++) {
            if (bytes[at] == 0) {
                return checkCount(at - position, 1, maxCount, position, true);
            }
        }
        throw new DecodeException("no zero byte ends it", position);
    }

    private int checkCount(long count, int elementSize, int maxCount, int at, boolean mustFit) {
        if (count < 0 || count > maxCount) {
            throw new DecodeException("the count must be from 0 to " + maxCount + ", but is " + count, at);
        }
        if (mustFit && count * elementSize > limit - position) {
            throw new DecodeException(
                    count + " element(s) cannot fit in the " + (limit - position) + " byte(s) that are left", at);
        }
        if (elementSize == 0) {
            if (count > MAX_EMPTY_ELEMENTS - emptyElements) {
                throw new DecodeException("it has more than " + MAX_EMPTY_ELEMENTS + " elements without bytes", at);
            }
            emptyElements += (int) count;
        }
        return (int) count;
    }

    /** Reads the length that a variant states for its alternative. */
    public int length() {
        int at = take(4, 4);
        int length = Wire.getInt32BE(bytes, at);
        if (length < 0) {
            throw new DecodeException("the alternative's length is " + Integer.toUnsignedString(length), at);
        }
        return length;
    }

    /** Lets the value end after the next {@code length} bytes, and gives what {@link #widen} needs to undo that. */
    public int narrow(int length) {
        if (length > limit - position) {
            throw DecodeException.truncated(position, length, limit);
        }
        int outer = limit;
        limit = position + length;
        return outer;
    }

    /** Passes over what is left of the narrowed bytes, and goes on in the outer ones. */
    public void widen(int outer) {
        position = limit;
        limit = outer;
    }

    /** Goes into a value of a recursive type, where bytes could otherwise nest until the stack overflows. */
    public void enter() {
        if (++depth > MAX_DEPTH) {
            throw new DecodeException("values are nested more than " + MAX_DEPTH + " deep", position);
        }
    }

    /** Undoes {@link #enter}. */
    public void leave() {
        depth--;
    }

    /** Data behind the value means that the sender has another type in mind. */
    void finish(int mostBytes) {
        if (limit > mostBytes) {
            throw new DecodeException(
                    "the value ends here, but " + (limit - position)
                            + " more byte(s) follow. The sender may use a wider type",
                    position);
        }
        for (int at = position; at < limit; at++) {
            if (bytes[at] != 0) {
                throw new DecodeException(
                        "the value ends here, but " + (limit - position) + " more byte(s) follow", position);
            }
        }
    }
}
