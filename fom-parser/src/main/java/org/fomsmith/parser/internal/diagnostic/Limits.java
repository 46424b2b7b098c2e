package org.fomsmith.parser.internal.diagnostic;

/** Bounds on input, well above real use, beyond which a FOM is refused rather than left to exhaust the build. */
public final class Limits {
    public static final int FILE_BYTES = 64 << 20;
    /** Of XML elements, and so of classes. */
    public static final int ELEMENT_DEPTH = 100;
    /** Of data types within data types. */
    public static final int TYPE_DEPTH = 64;
    /** Of a fixed array, and of the smallest value of any type in bytes. */
    public static final int FIXED_LENGTH = 16 << 20;

    private Limits() {}
}
