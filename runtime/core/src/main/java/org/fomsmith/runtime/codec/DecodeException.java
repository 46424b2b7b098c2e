package org.fomsmith.runtime.codec;

import org.fomsmith.runtime.value.Bytes;

/** Bytes are not a value of the type that they were read as. */
public final class DecodeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** What is wrong. */
    private final String reason;
    /** Where, in the bytes. */
    private final int offset;
    /** Where, in the type. It grows outwards as the exception rises. */
    private String path = "";

    /** All that was being decoded. */
    private byte[] bytes = {};

    /** Reports what is wrong at an offset from the start of the attribute or parameter. */
    public DecodeException(String reason, int offset) {
        this.reason = reason;
        this.offset = offset;
    }

    /** Reports a field of {@code size} bytes at an offset, in bytes that stop at {@code end}. */
    public static DecodeException truncated(int at, int size, int end) {
        return new DecodeException("it needs " + size + " byte(s), but the value ends at offset " + end, at);
    }

    /** Puts the name of the enclosing field or type before the path, and returns this exception. */
    public DecodeException in(String name) {
        path = path.isEmpty() || path.startsWith("[") || name.isEmpty() ? name + path : name + "." + path;
        return this;
    }

    /** Puts the index of the enclosing array element before the path, and returns this exception. */
    public DecodeException inElement(int index) {
        return in("[" + index + "]");
    }

    DecodeException of(byte[] whole) {
        bytes = whole.clone();
        return this;
    }

    /**
     * The bytes of the whole attribute or parameter.
     *
     * @since 1.1
     */
    public Bytes bytes() {
        return Bytes.copyOf(bytes);
    }

    /** The way from the type to the field that failed, such as {@code Route.Waypoints[2].Z}. */
    public String path() {
        return path;
    }

    /** Where the field that failed starts, in bytes from the start of the attribute or parameter. */
    public int offset() {
        return offset;
    }

    @Override
    public String getMessage() {
        return "Cannot decode " + path + " at offset " + offset + ": " + reason;
    }
}
