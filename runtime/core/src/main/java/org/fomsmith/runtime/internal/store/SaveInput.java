package org.fomsmith.runtime.internal.store;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link SaveOutput} has written. */
public final class SaveInput {
    private final ByteBuffer bytes;
    private final List<@Nullable Object> shared = new ArrayList<>();

    public SaveInput(byte[] bytes) {
        this.bytes = ByteBuffer.wrap(bytes);
    }

    public boolean readBoolean() {
        return bytes.get() != 0;
    }

    public int readInt() {
        return bytes.getInt();
    }

    public long readLong() {
        return bytes.getLong();
    }

    public double readDouble() {
        return bytes.getDouble();
    }

    public byte[] readBytes() {
        byte[] value = new byte[Objects.checkIndex(readInt(), bytes.remaining() + 1)];
        bytes.get(value);
        return value;
    }

    public Bytes readTag() {
        return Bytes.copyOf(readBytes());
    }

    public String readString() {
        return new String(readBytes(), StandardCharsets.UTF_8);
    }

    public <E extends Enum<E>> E readEnum(Class<E> type) {
        return Enum.valueOf(type, readString());
    }

    public BitSet readBits() {
        return BitSet.valueOf(readBytes());
    }

    /** Replaces the bits of a set. */
    public void readInto(BitSet target) {
        target.clear();
        target.or(readBits());
    }

    public <T> List<T> readAll(Supplier<? extends T> reader) {
        List<T> items = new ArrayList<>();
        readEach(() -> items.add(reader.get()));
        return items;
    }

    /** Runs a reader once for each item of a collection, or each entry of a map. */
    public void readEach(Runnable reader) {
        for (int left = readInt(); left > 0; left--) {
            reader.run();
        }
    }

    public <T> @Nullable T readNullable(Supplier<? extends T> reader) {
        return readBoolean() ? reader.get() : null;
    }

    public <T> T readShared(Class<T> type, Supplier<? extends T> reader) {
        int number = readInt();
        if (number == shared.size()) {
            // The reader may come upon further shared things, which have later numbers.
            shared.add(null);
            shared.set(number, reader.get());
        }
        return type.cast(requireNonNull(shared.get(number)));
    }

    public <T> T readReference(Class<T> type) {
        return type.cast(requireNonNull(shared.get(readInt())));
    }
}
