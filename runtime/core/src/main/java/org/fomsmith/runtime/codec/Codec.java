package org.fomsmith.runtime.codec;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import org.fomsmith.runtime.value.Bytes;

/**
 * Converts between a data type's Java form and the bytes of an attribute or parameter. A codec has no state.
 *
 * @param <T> the Java form
 */
public abstract class Codec<T> {
    private final String typeName;
    private final int mostBytes;

    /** Makes a codec, with the name that its messages give the type. */
    protected Codec(String typeName) {
        this(typeName, Integer.MAX_VALUE);
    }

    /**
     * Makes the codec of a type of fixed size.
     *
     * @param paddedSize that size, rounded up to the type's boundary. More bytes are not a value of the type
     * @since 1.1
     */
    protected Codec(String typeName, int paddedSize) {
        this.typeName = typeName;
        this.mostBytes = paddedSize;
    }

    /**
     * The bytes of a value.
     *
     * @throws IllegalArgumentException if the value is not one of the type, such as a number out of range
     */
    public final byte[] encode(T value) {
        T checked = checked(value, typeName);
        byte[] bytes = new byte[sizeOf(checked)];
        encodeInto(checked, bytes);
        return bytes;
    }

    /**
     * The value in some bytes. Zeros behind it are taken as padding. A value of fixed size may have only those that fill it up to its boundary.
     *
     * @throws DecodeException if the bytes are not a value of the type
     */
    public final T decode(byte[] bytes) {
        WireReader in = new WireReader(bytes);
        try {
            T value = decodeFrom(in);
            in.finish(mostBytes);
            return value;
        } catch (DecodeException e) {
            throw e.in(typeName).of(bytes);
        }
    }

    /**
     * A value in its immutable form, if it is one of the type.
     *
     * @param name what to call the value in a message
     * @throws IllegalArgumentException if it is not
     */
    public T checked(T value, String name) {
        return Checks.present(value, name);
    }

    /**
     * A codec of your own, for the plugin's parameter {@code codecs}. The values should be immutable and have value equality.
     *
     * @param decoder takes the bytes of a whole value; any exception that it throws becomes a {@link DecodeException}
     * @param encoder gives the bytes of a whole value
     */
    public static <T> Codec<T> of(String typeName, Function<byte[], T> decoder, Function<T, byte[]> encoder) {
        return Codecs.RAW.map(
                typeName,
                bytes -> {
                    try {
                        return requireNonNull(decoder.apply(bytes.toArray()), "the decoder gave null");
                    } catch (RuntimeException e) {
                        DecodeException fault = new DecodeException(e.toString(), 0);
                        fault.initCause(e);
                        throw fault;
                    }
                },
                value -> Bytes.copyOf(encoder.apply(value)));
    }

    /**
     * A codec with the same bytes and another Java form.
     *
     * @param decoder converts what this codec has decoded
     * @param encoder gives what this codec is to encode
     */
    public final <R> Codec<R> map(String newTypeName, Function<T, R> decoder, Function<R, T> encoder) {
        Codec<T> wire = this;
        return new Codec<>(newTypeName, mostBytes) {
            @Override
            protected int sizeOf(R value) {
                return wire.sizeOf(encoder.apply(value));
            }

            @Override
            protected void encodeInto(R value, byte[] bytes) {
                wire.encodeInto(wire.checked(encoder.apply(value), newTypeName), bytes);
            }

            @Override
            protected R decodeFrom(WireReader in) {
                return decoder.apply(wire.decodeFrom(in));
            }
        };
    }

    /** The exact number of bytes that a checked value takes. */
    protected abstract int sizeOf(T value);

    /** Writes a checked value into zeroed bytes of the size that {@link #sizeOf} gave. */
    protected abstract void encodeInto(T value, byte[] bytes);

    /** Reads a value, or throws a {@link DecodeException}. */
    protected abstract T decodeFrom(WireReader in);

    /** The data type's name. */
    @Override
    public String toString() {
        return typeName;
    }
}
