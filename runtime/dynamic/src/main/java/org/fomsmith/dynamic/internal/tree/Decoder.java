package org.fomsmith.dynamic.internal.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.layout.Layout;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.runtime.codec.DecodeException;
import org.fomsmith.runtime.codec.Wire;
import org.fomsmith.runtime.codec.WireReader;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Reads one value. It takes the same steps through the runtime's reader as a generated codec, and so accepts the same bytes. */
final class Decoder {
    /** Hears of each run of bytes that has been understood. */
    interface Listener {
        void read(Supplier<String> path, int offset, int size, DataType type, Object tree);
    }

    private static final int COUNT = 4;
    private static final DataType COUNT_TYPE = new DataType.Scalar(
            new Declaration("HLAinteger32BE", "", Location.whole("")),
            new Primitive(Primitive.Kind.SIGNED, COUNT, false),
            "");

    private final Trees trees;
    private final WireReader in;
    private final @Nullable Listener listener;
    private final Deque<String> path = new ArrayDeque<>();

    Decoder(Trees trees, WireReader in, @Nullable Listener listener) {
        this.trees = trees;
        this.in = in;
        this.listener = listener;
    }

    Object read(DataType type) {
        if (type instanceof DataType.Scalar scalar) {
            return number(type, scalar.primitive());
        }
        if (type instanceof DataType.Enumeration enumeration) {
            return number(type, enumeration.primitive());
        }
        if (type instanceof DataType.Opaque) {
            int at = in.take(1, 0);
            Bytes bytes = in.takeBytes(in.countToEnd(1, 1, Integer.MAX_VALUE));
            return told(at, bytes.size(), type, bytes);
        }
        Layout layout = trees.layout(type);
        if (layout.fixed()) {
            in.take(layout.boundary(), 0);
        }
        if (type instanceof DataType.Array array) {
            return array(array, OptionalLong.empty());
        }
        in.skipPadding(layout.boundary());
        return type instanceof DataType.Variant variant ? variant(variant) : fields((DataType.FixedRecord) type);
    }

    private Object number(DataType type, Primitive primitive) {
        int at = in.take(primitive.boundary(), primitive.size());
        Object tree = Numbers.read(primitive, in.bytes(), at);
        boolean isTrue =
                type instanceof DataType.Enumeration enumeration && !tree.equals(0L) && enumeration.isBoolean();
        return told(at, primitive.size(), type, isTrue ? Long.valueOf(1) : tree);
    }

    private Object told(int at, int size, DataType type, Object tree) {
        if (listener != null) {
            listener.read(() -> String.join("", path).replaceFirst("^\\.", ""), at, size, type, tree);
        }
        return tree;
    }

    /** Reads a part, whose name is added to the path of its faults. */
    private <T> T within(String name, Supplier<T> reading) {
        if (listener != null) {
            path.addLast(name.startsWith("[") ? name : "." + name);
        }
        try {
            return reading.get();
        } catch (DecodeException e) {
            throw e.in(name);
        } finally {
            path.pollLast();
        }
    }

    private Object fields(DataType.FixedRecord record) {
        List<Object> values = new ArrayList<>();
        for (DataType.Field field : record.fields()) {
            DataType type = trees.type(field.type());
            DataType.Count count = field.count();
            if (!field.padding()) {
                values.add(within(
                        field.name(),
                        () -> count == null
                                ? read(type)
                                : array(
                                        (DataType.Array) type,
                                        OptionalLong.of(Encoder.lengthBy(count, record, values)))));
            } else if (type instanceof DataType.Array array && array.encoding().padsTo() > 0) {
                in.skipPadding(array.encoding().padsTo());
            } else {
                within(field.name(), () -> in.take(1, trees.layout(type).minSize()));
            }
        }
        return List.copyOf(values);
    }

    private Object array(DataType.Array array, OptionalLong siblingCount) {
        if (array.encoding().padsTo() > 0) {
            in.skipPadding(array.encoding().padsTo());
            return Bytes.EMPTY;
        }
        Layout layout = trees.layout(array);
        DataType element = trees.type(array.element());
        int size = trees.layout(element).minSize();
        int max = array.cardinality().max();
        boolean isPacked =
                element instanceof DataType.Scalar scalar && scalar.primitive().kind() != Primitive.Kind.RAW;
        if (array.encoding() == DataType.ArrayEncoding.LENGTHLESS && siblingCount.isEmpty() && !isPacked) {
            in.skipPadding(layout.boundary());
            return list(array, soFar -> in.hasElement(layout.boundary(), soFar, max));
        }
        int count = switch (array.encoding()) {
            case VARIABLE -> count(in.count(layout.boundary(), size, max), "(count)");
            case NULL_TERMINATED -> in.countToZero(max);
            case FIXED -> layout.fixed() ? max : in.expect(max, layout.boundary(), size, max);
            default ->
                siblingCount.isPresent()
                        ? in.expect(siblingCount.getAsLong(), layout.boundary(), size, max)
                        : in.countToEnd(layout.boundary(), size, max);
        };
        return trees.shape(array) == Trees.Shape.LIST ? list(array, soFar -> soFar < count) : run(array, count, size);
    }

    private int count(int count, String name) {
        if (listener != null) {
            within(name, () -> told(in.take(1, 0) - COUNT, COUNT, COUNT_TYPE, (long) count));
        }
        return count;
    }

    private Object run(DataType.Array array, int count, int size) {
        int terminator = array.encoding() == DataType.ArrayEncoding.NULL_TERMINATED ? 1 : 0;
        int at = in.takeElements(size, size, count + terminator);
        if (trees.shape(array) == Trees.Shape.OCTETS) {
            return told(at, count + terminator, array, Bytes.copyOf(in.bytes(), at, count));
        }
        String text = size == 1 ? Wire.getAscii(in.bytes(), at, count) : Wire.getUnicode(in.bytes(), at, count);
        return told(
                at,
                size * count + terminator,
                array,
                array.encoding() == DataType.ArrayEncoding.FIXED ? Wire.unpadded(text) : text);
    }

    private Object list(DataType.Array array, IntPredicate goesOn) {
        DataType element = trees.type(array.element());
        List<Object> elements = new ArrayList<>();
        return nested(array, () -> {
            try {
                while (goesOn.test(elements.size())) {
                    elements.add(
                            listener == null
                                    ? read(element)
                                    : within("[" + elements.size() + "]", () -> read(element)));
                }
            } catch (DecodeException e) {
                throw listener == null ? e.inElement(elements.size()) : e;
            }
            return List.copyOf(elements);
        });
    }

    private Object nested(DataType type, Supplier<Object> reading) {
        if (!trees.layout(type).recursive()) {
            return reading.get();
        }
        in.enter();
        try {
            return reading.get();
        } finally {
            in.leave();
        }
    }

    private Object variant(DataType.Variant variant) {
        return nested(variant, () -> {
            long discriminant =
                    (Long) within(variant.discriminantName(), () -> read(trees.type(variant.discriminantType())));
            int length = variant.encoding().statesLength()
                    ? count(within(variant.discriminantName(), in::length), "(length)")
                    : 0;
            in.skipPadding(Integer.lowestOneBit(Math.min(
                    trees.alternativeOffset(variant), trees.layout(variant).boundary())));
            Optional<DataType.Alternative> alternative = new Choice(discriminant, null).alternativeIn(variant);
            if (alternative.isEmpty()) {
                return new Choice(
                        discriminant,
                        length == 0 ? null : within(variant.discriminantName(), () -> in.takeBytes(length)));
            }
            return new Choice(
                    discriminant,
                    within(
                            alternative.get().name(),
                            () -> alternative(
                                    variant, trees.type(alternative.get().type()), length)));
        });
    }

    /** Some RPR peers state a wrong length, so there it counts only where nothing else ends the alternative. */
    private Object alternative(DataType.Variant variant, DataType type, int length) {
        if (variant.encoding() != DataType.VariantEncoding.HLA_EXTENDABLE
                && !(variant.encoding().statesLength() && trees.layout(type).openEnded())) {
            return read(type);
        }
        int outer = in.narrow(length);
        Object data = read(type);
        in.widen(outer);
        return data;
    }
}
