package org.fomsmith.runtime.internal.store;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Writes the fields of a saved state. {@link SaveInput} reads them in the same order. */
public final class SaveOutput {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final IdentityHashMap<Object, Integer> shared = new IdentityHashMap<>();

    public void writeBoolean(boolean value) {
        bytes.write(value ? 1 : 0);
    }

    public void writeInt(int value) {
        bytes.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(value).array());
    }

    public void writeLong(long value) {
        bytes.writeBytes(ByteBuffer.allocate(Long.BYTES).putLong(value).array());
    }

    public void writeDouble(double value) {
        writeLong(Double.doubleToRawLongBits(value));
    }

    public void writeBytes(byte[] value) {
        writeInt(value.length);
        bytes.writeBytes(value);
    }

    public void writeTag(Bytes tag) {
        writeBytes(tag.toArray());
    }

    public void writeString(String value) {
        writeBytes(value.getBytes(StandardCharsets.UTF_8));
    }

    /** By name, so that constants can be added. */
    public void writeEnum(Enum<?> value) {
        writeString(value.name());
    }

    public void writeBits(BitSet value) {
        writeBytes(value.toByteArray());
    }

    public <T> void writeAll(Collection<T> items, Consumer<? super T> writer) {
        writeInt(items.size());
        items.forEach(writer);
    }

    public <K, V> void writeMap(Map<K, V> map, BiConsumer<? super K, ? super V> writer) {
        writeInt(map.size());
        map.forEach(writer);
    }

    public <T> void writeNullable(@Nullable T item, Consumer<? super T> writer) {
        writeBoolean(item != null);
        if (item != null) {
            writer.accept(item);
        }
    }

    /** Writes a thing that has identity in full the first time, and as a reference from then on. */
    public <T> void writeShared(T thing, Consumer<? super T> writer) {
        Integer number = shared.putIfAbsent(thing, shared.size());
        writeInt(number != null ? number : shared.size() - 1);
        if (number == null) {
            writer.accept(thing);
        }
    }

    /** Writes a reference to a thing that has been through {@link #writeShared}. */
    public void writeReference(Object thing) {
        writeShared(thing, unknown -> {
            throw new IllegalStateException(unknown + " has not been written");
        });
    }

    public byte[] toBytes() {
        return bytes.toByteArray();
    }
}
