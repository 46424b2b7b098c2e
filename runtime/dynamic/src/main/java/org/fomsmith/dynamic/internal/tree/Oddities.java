package org.fomsmith.dynamic.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Primitive;
import org.jspecify.annotations.Nullable;

/** Finds what is suspect in bytes that do decode. */
public final class Oddities {
    /** What is odd about a field. */
    public enum Kind {
        UNLISTED_ENUMERATOR,
        /** A floating-point number that is too large or too small for any physical quantity. */
        EXTREME_NUMBER
    }

    /**
     * One field.
     *
     * @param swapped what it would be in the other byte order, if that is not odd
     */
    public record Oddity(
            Kind kind, String path, String value, @Nullable String swapped) {}

    private static final double MOST_EXTREME = 1e30;
    private static final double MOST_ORDINARY = 1e12;

    private final Trees trees;
    private final byte[] bytes;
    private final List<Oddity> found = new ArrayList<>();

    private Oddities(Trees trees, byte[] bytes) {
        this.trees = trees;
        this.bytes = bytes;
    }

    /** Throws a DecodeException if the bytes do not decode. */
    public static List<Oddity> in(Trees trees, DataType type, byte[] bytes) {
        Oddities oddities = new Oddities(trees, bytes);
        new TreeCodec(trees, type, (path, offset, size, partType, tree) -> oddities.look(path, offset, partType, tree))
                .decode(bytes);
        return oddities.found;
    }

    private void look(Supplier<String> path, int offset, DataType type, Object tree) {
        if (type instanceof DataType.Enumeration enumeration) {
            // The tree of a boolean is 1 for all but zero.
            long value = (Long) Numbers.read(enumeration.primitive(), bytes, offset);
            if (trees.enumerator(enumeration, value).isEmpty()) {
                String swapped = trees.enumerator(enumeration, (Long) swapped(enumeration.primitive(), offset))
                        .map(each -> each.declaration().name())
                        .orElse(null);
                found.add(new Oddity(
                        Kind.UNLISTED_ENUMERATOR,
                        path.get(),
                        Numbers.whole(enumeration.primitive(), value).toString(),
                        swapped));
            }
        } else if (type instanceof DataType.Scalar scalar
                && tree instanceof Double number
                && number != 0
                && Double.isFinite(number)
                && !isWithin(MOST_EXTREME, number)) {
            Double swapped = (Double) swapped(scalar.primitive(), offset);
            found.add(new Oddity(
                    Kind.EXTREME_NUMBER,
                    path.get(),
                    text(type, number),
                    swapped == 0 || isWithin(MOST_ORDINARY, swapped) ? text(type, swapped) : null));
        }
    }

    private String text(DataType type, Double number) {
        return ToJson.of(trees, type, number).toString();
    }

    private Object swapped(Primitive primitive, int offset) {
        return Numbers.read(
                new Primitive(primitive.kind(), primitive.size(), !primitive.littleEndian()), bytes, offset);
    }

    private static boolean isWithin(double magnitude, double number) {
        return Math.abs(number) <= magnitude && Math.abs(number) >= 1 / magnitude;
    }
}
