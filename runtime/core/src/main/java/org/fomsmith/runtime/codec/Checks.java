package org.fomsmith.runtime.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.Ints;
import org.fomsmith.runtime.value.Longs;
import org.jspecify.annotations.Nullable;

/**
 * The checks that generated code makes on a value. Each takes the name of the field, and gives the value back or throws
 * an exception with that name: a {@link NullPointerException} for null, else an {@link IllegalArgumentException}.
 */
public final class Checks {
    private Checks() {}

    /** Refuses null. */
    public static <T> T present(@Nullable T value, String name) {
        if (value == null) {
            throw new NullPointerException(name + " must not be null");
        }
        return value;
    }

    /**
     * Refuses a builder's field that was never set.
     *
     * @throws IllegalStateException if it is null
     */
    public static <T> T wasSet(@Nullable T value, String name) {
        if (value == null) {
            throw new IllegalStateException(name + " has not been set");
        }
        return value;
    }

    /** Refuses a number outside a range, both ends included. */
    public static int range(int value, int min, int max, String name) {
        if (value < min || value > max) {
            throw outOfRange(value, min, max, name);
        }
        return value;
    }

    /** Refuses a number outside a range, both ends included. */
    public static long range(long value, long min, long max, String name) {
        if (value < min || value > max) {
            throw outOfRange(value, min, max, name);
        }
        return value;
    }

    /** Refuses numbers of which one is outside a range. */
    public static Ints range(Ints values, int min, int max, String name) {
        for (int i = 0; i < values.size(); i++) {
            if (values.get(i) < min || values.get(i) > max) {
                throw outOfRange(values.get(i), min, max, name + "[" + i + "]");
            }
        }
        return values;
    }

    /** Refuses numbers of which one is outside a range. */
    public static Longs range(Longs values, long min, long max, String name) {
        for (int i = 0; i < values.size(); i++) {
            if (values.get(i) < min || values.get(i) > max) {
                throw outOfRange(values.get(i), min, max, name + "[" + i + "]");
            }
        }
        return values;
    }

    private static IllegalArgumentException outOfRange(long value, long min, long max, String name) {
        return new IllegalArgumentException(name + " must be from " + min + " to " + max + ", but is " + value);
    }

    /** Refuses a character that does not fit in one byte. */
    public static char ascii(char value, String name) {
        if (value > 0xFF) {
            throw new IllegalArgumentException(
                    "%s has one byte a character, so it cannot hold U+%04X".formatted(name, (int) value));
        }
        return value;
    }

    /** Refuses text with a character that does not fit in one byte. */
    public static String ascii(String value, String name) {
        for (int i = 0; i < value.length(); i++) {
            ascii(value.charAt(i), name);
        }
        return value;
    }

    /** Refuses a zero in a null-terminated array, given the index of the first or -1. */
    public static void noZero(int indexOfZero, String name) {
        if (indexOfZero >= 0) {
            throw new IllegalArgumentException(name + " ends at a zero, so it cannot hold one at index " + indexOfZero);
        }
    }

    /** Refuses bytes of any other size. */
    public static Bytes exactly(Bytes value, int size, String name) {
        exactly(present(value, name).size(), size, name);
        return value;
    }

    /** Refuses an array's size if it is any other. */
    public static void exactly(int size, int expected, String name) {
        if (size != expected) {
            throw wrongSize(size, "exactly " + expected, name);
        }
    }

    /** Refuses an array's size if it is larger. */
    public static void atMost(int size, int max, String name) {
        if (size > max) {
            throw wrongSize(size, "at most " + max, name);
        }
    }

    /** Refuses an array's size if it is smaller. */
    public static void atLeast(int size, int min, String name) {
        if (size < min) {
            throw wrongSize(size, "at least " + min, name);
        }
    }

    /** Refuses an array's size if it is not the one that a sibling field gives. */
    public static void counted(int size, long count, String name, String countedBy) {
        if (size != count) {
            throw wrongSize(size, String.valueOf(count), name + ", which " + countedBy + " counts,");
        }
    }

    private static IllegalArgumentException wrongSize(int size, String allowed, String name) {
        return new IllegalArgumentException(name + " must have " + allowed + " element(s), but has " + size);
    }

    /** An immutable list of the elements as a check gives them back. */
    public static <T> List<T> each(List<T> values, BiFunction<T, String, T> check, String name) {
        List<T> changed = null;
        int index = 0;
        for (T value : values) {
            T checked = check.apply(value, name);
            if (changed == null && isReplaced(value, checked)) {
                changed = new ArrayList<>(values);
            }
            if (changed != null) {
                changed.set(index, checked);
            }
            index++;
        }
        return List.copyOf(changed == null ? values : changed);
    }

    /** An equal value may still be a mutable list that was copied, so only identity will do. */
    private static boolean isReplaced(Object value, Object checked) {
        return value != checked;
    }

    /** Refuses a discriminant that belongs to another case of a variant. */
    public static void selects(boolean selects, Object discriminant, String name) {
        if (!selects) {
            throw new IllegalArgumentException("The discriminant " + discriminant + " does not select " + name);
        }
    }
}
