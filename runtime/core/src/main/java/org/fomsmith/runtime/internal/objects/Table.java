package org.fomsmith.runtime.internal.objects;

import static java.util.Objects.requireNonNull;

import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Items in the order of their adding, each found by its key. Every known object is in two of these, where the entries of a LinkedHashMap would
 * be a seventh of its memory.
 */
public final class Table<K, V> extends AbstractCollection<V> {
    private static final int LEAST_ROOM = 6;

    private final Function<V, K> keyOf;

    /** One that is removed leaves a hole until the next rebuild. */
    private @Nullable Object[] items = {};

    /** A hash table with linear probing. Each slot has one more than an index of the items, or zero. */
    private int[] slots = {};

    private int end;
    private int size;
    private int changes;

    public Table(Function<V, K> keyOf) {
        this.keyOf = keyOf;
        rebuild();
    }

    public @Nullable V get(K key) {
        int index = indexOf(key);
        return index < 0 ? null : item(index);
    }

    /** An item takes the place of one with its key, which is the result. */
    public @Nullable V put(V item) {
        int index = indexOf(keyOf.apply(item));
        if (index >= 0) {
            V old = item(index);
            items[index] = item;
            return old;
        }
        if (end == items.length) {
            rebuild();
        }
        append(item);
        size++;
        changes++;
        return null;
    }

    /** The result is whether there was an item with that key. */
    public boolean removeKey(K key) {
        int index = indexOf(key);
        if (index >= 0) {
            items[index] = null;
            changes++;
            if (--size < end / 4) {
                rebuild();
            }
        }
        return index >= 0;
    }

    @Override
    public void clear() {
        end = 0;
        size = 0;
        changes++;
        rebuild();
    }

    @Override
    public int size() {
        return size;
    }

    /** It cannot remove, and fails once the table has changed. */
    @Override
    public Iterator<V> iterator() {
        return new Iterator<>() {
            private final int changesAtStart = changes;
            private int left = size;
            private int index;

            @Override
            public boolean hasNext() {
                return left > 0;
            }

            @Override
            public V next() {
                if (changes != changesAtStart) {
                    throw new ConcurrentModificationException();
                }
                if (left == 0) {
                    throw new NoSuchElementException();
                }
                left--;
                while (items[index] == null) {
                    index++;
                }
                return requireNonNull(item(index++));
            }
        };
    }

    @Override
    public Spliterator<V> spliterator() {
        return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.DISTINCT);
    }

    @SuppressWarnings("unchecked") // Only put() brings items in.
    private @Nullable V item(int index) {
        return (V) items[index];
    }

    private int indexOf(K key) {
        for (int slot = firstSlot(key); slots[slot] != 0; slot = nextSlot(slot)) {
            V item = item(slots[slot] - 1);
            if (item != null && keyOf.apply(item).equals(key)) {
                return slots[slot] - 1;
            }
        }
        return -1;
    }

    /** It may take the slot of a hole. */
    private void append(V item) {
        int slot = firstSlot(keyOf.apply(item));
        while (slots[slot] != 0 && items[slots[slot] - 1] != null) {
            slot = nextSlot(slot);
        }
        items[end++] = item;
        slots[slot] = end;
    }

    /** Names that count up have hash codes in runs, which the golden ratio spreads. */
    private int firstSlot(K key) {
        return (key.hashCode() * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(slots.length - 1);
    }

    private int nextSlot(int slot) {
        return (slot + 1) & (slots.length - 1);
    }

    /** Closes the holes, and leaves room for half as many more. At most three quarters of the slots get used. */
    private void rebuild() {
        List<V> kept = new ArrayList<>(this);
        items = new Object[Math.max(LEAST_ROOM, size + size / 2)];
        slots = new int[Integer.highestOneBit(items.length + items.length / 3) << 1];
        end = 0;
        kept.forEach(this::append);
    }
}
