package org.fomsmith.runtime.codec;

import java.util.function.BiFunction;

/** The codec of a value that has one size and no parts. */
final class ScalarCodec<T> extends Codec<T> {
    interface Getter<T> {
        T get(byte[] bytes, int at);
    }

    interface Putter<T> {
        void put(T value, byte[] bytes, int at);
    }

    private final int size;
    private final Getter<T> getter;
    private final Putter<T> putter;
    private final BiFunction<T, String, T> check;

    ScalarCodec(String typeName, int size, Getter<T> getter, Putter<T> putter, BiFunction<T, String, T> check) {
        // A basic type's boundary is the first power of two that holds it.
        super(typeName, Integer.highestOneBit(Math.max(1, 2 * size - 1)));
        this.size = size;
        this.getter = getter;
        this.putter = putter;
        this.check = check;
    }

    @Override
    public T checked(T value, String name) {
        return check.apply(Checks.present(value, name), name);
    }

    @Override
    protected int sizeOf(T value) {
        return size;
    }

    @Override
    protected void encodeInto(T value, byte[] bytes) {
        putter.put(value, bytes, 0);
    }

    @Override
    protected T decodeFrom(WireReader in) {
        return getter.get(in.bytes(), in.take(1, size));
    }
}
