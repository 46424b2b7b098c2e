package org.fomsmith.dynamic.internal.tree;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.runtime.codec.Wire;

/** Finds why bytes do not decode. It walks through them as each common mistake would have laid them out, until one uses them all. */
public final class LikelyCause {
    private static final Primitive COUNT = new Primitive(Primitive.Kind.SIGNED, 4, false);
    private static final int DEEPEST = 32;

    private final Trees trees;
    private final byte[] bytes;
    private final Mistake mistake;
    private int at;
    private int depth;

    private LikelyCause(Trees trees, byte[] bytes, Mistake mistake) {
        this.trees = trees;
        this.bytes = bytes;
        this.mistake = mistake;
    }

    /** The bytes must be some that do not decode. */
    public static Optional<Mistake> of(Trees trees, DataType type, byte[] bytes) {
        Predicate<Mistake> explains = mistake -> new LikelyCause(trees, bytes, mistake).explains(type);
        // Bytes that also fit without a mistake have a fault of another kind, such as too many elements.
        return bytes.length == 0 || explains.test(Mistake.NONE)
                ? Optional.empty()
                : Stream.of(Mistake.values()).filter(explains).findFirst();
    }

    private boolean explains(DataType type) {
        return fits(type) && at == bytes.length;
    }

    private boolean fits(DataType type) {
        if (type instanceof DataType.Scalar scalar) {
            return number(scalar.primitive());
        }
        if (type instanceof DataType.Enumeration enumeration) {
            return number(enumeration.primitive());
        }
        if (++depth > DEEPEST) {
            return false;
        }
        align(boundaryOf(type));
        boolean fits = type instanceof DataType.Array array
                ? array(array)
                : type instanceof DataType.Variant variant
                        ? variant(variant)
                        : type instanceof DataType.FixedRecord record
                                && record.fields().stream()
                                        .allMatch(field -> field.count() == null && fits(trees.type(field.type())));
        depth--;
        return fits;
    }

    /** With other widths the boundary is another too, and the first number's own will do. */
    private int boundaryOf(DataType type) {
        return mistake.changesWidths() || mistake == Mistake.NO_PADDING
                ? 1
                : trees.layout(type).boundary();
    }

    private void align(int boundary) {
        at = mistake == Mistake.NO_PADDING ? at : Wire.align(at, boundary);
    }

    private boolean skip(int boundary, int size) {
        align(boundary);
        at += size;
        return at <= bytes.length;
    }

    /** Text must look like text where only that tells two mistakes apart. */
    private boolean number(Primitive primitive) {
        int size = mistake.sizeOf(primitive);
        boolean mustPrint = primitive.kind() == Primitive.Kind.CHARACTER
                && (size != primitive.size() || mistake == Mistake.NO_COUNT);
        return skip(Integer.highestOneBit(size), size)
                && (!mustPrint || (bytes[at - 1] >= ' ' && (size == 1 || bytes[at - 2] == 0)));
    }

    private long lastNumber(Primitive primitive, int size) {
        return (Long) Numbers.read(
                new Primitive(primitive.kind(), size, primitive.littleEndian() != (mistake == Mistake.BYTE_ORDER)),
                bytes,
                at - size);
    }

    /** It is negative where there is no room for one. */
    private long count() {
        return skip(COUNT.size(), COUNT.size()) ? lastNumber(COUNT, COUNT.size()) : -1;
    }

    private boolean array(DataType.Array array) {
        DataType element = trees.type(array.element());
        int fixed = array.cardinality().max();
        return switch (array.encoding()) {
            case PADDING_TO_32, PADDING_TO_64 -> skip(array.encoding().padsTo(), 0);
            case FIXED -> (mistake != Mistake.COUNTED_FIXED_ARRAY || count() == fixed) && elements(element, fixed);
            case LENGTHLESS -> elementsUpTo(element, bytes.length);
            case NULL_TERMINATED -> terminated();
            case VARIABLE -> counted(array, element);
        };
    }

    private boolean counted(DataType.Array array, DataType element) {
        if (mistake == Mistake.NO_COUNT && trees.shape(array) == Trees.Shape.TEXT) {
            return elementsUpTo(element, bytes.length);
        }
        long count = count();
        if (mistake != Mistake.BYTE_COUNT) {
            return elements(element, count);
        }
        if (count > 0) {
            align(trees.layout(element).boundary());
        }
        return count >= 0 && elementsUpTo(element, at + count);
    }

    private boolean elements(DataType element, long count) {
        return count >= 0
                && count <= bytes.length - at
                && LongStream.range(0, count).allMatch(each -> fits(element));
    }

    private boolean elementsUpTo(DataType element, long end) {
        while (at < end) {
            int before = at;
            if (!fits(element) || at == before) {
                return false;
            }
        }
        return at == end;
    }

    private boolean terminated() {
        while (skip(1, 1)) {
            if (bytes[at - 1] == 0) {
                return true;
            }
        }
        return false;
    }

    private boolean variant(DataType.Variant variant) {
        int start = at;
        if (!(trees.type(variant.discriminantType()) instanceof DataType.Enumeration discriminant)
                || !number(discriminant.primitive())) {
            return false;
        }
        Choice choice =
                new Choice(lastNumber(discriminant.primitive(), mistake.sizeOf(discriminant.primitive())), null);
        if (variant.encoding().statesLength() && count() < 0) {
            return false;
        }
        if (boundaryOf(variant) > 1) {
            at = start + trees.alternativeOffset(variant);
        }
        return choice.alternativeIn(variant)
                .filter(each -> fits(trees.type(each.type())))
                .isPresent();
    }
}
