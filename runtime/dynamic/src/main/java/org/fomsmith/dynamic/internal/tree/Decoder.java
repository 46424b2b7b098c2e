package org.fomsmith.dynamic.internal.tree;

import java.util.ArrayList;
import java.util.List;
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
    private String path = "";

    Decoder(Trees trees, WireReader in, @Nullable Listener listener) {
        this.trees = trees;
        this.in = in;
        this.listener = listener;
    }

    Object read(Resolved resolved) {
        Primitive primitive = resolved.primitive();
        return primitive != null ? number(resolved, primitive) : composite(resolved);
    }

    private Object composite(Resolved resolved) {
        DataType type = resolved.type();
        if (type instanceof DataType.Opaque) {
            int at = in.take(1, 0);
            Bytes bytes = in.takeBytes(in.countToEnd(1, 1, Integer.MAX_VALUE));
            return told(at, bytes.size(), type, bytes);
        }
        Layout layout = resolved.layout();
        if (layout.fixed()) {
            in.take(layout.boundary(), 0);
        }
        if (type instanceof DataType.Array) {
            return array(resolved, OptionalLong.empty());
        }
        in.skipPadding(layout.boundary());
        return type instanceof DataType.Variant variant
                ? nested(resolved, () -> variant(resolved, variant))
                : record(resolved, (DataType.FixedRecord) type);
    }

    private Object number(Resolved resolved, Primitive primitive) {
        int at = in.take(primitive.boundary(), primitive.size());
        return told(
                at, primitive.size(), resolved.type(), Numbers.read(primitive, resolved.isBoolean(), in.bytes(), at));
    }

    private Object told(int at, int size, DataType type, Object tree) {
        if (listener != null) {
            listener.read(() -> path.replaceFirst("^\\.", ""), at, size, type, tree);
        }
        return tree;
    }

    /** Reads a part, whose name is added to the path of its faults. */
    private <T> T within(String name, Supplier<T> reading) {
        String outer = path;
        if (listener != null) {
            path += name.startsWith("[") ? name : "." + name;
        }
        try {
            return reading.get();
        } catch (DecodeException e) {
            throw e.in(name);
        } finally {
            path = outer;
        }
    }

    /** As {@link #within}, for the many parts that are simply read. */
    private Object part(String name, Resolved type) {
        if (listener != null) {
            return within(name, () -> read(type));
        }
        try {
            return read(type);
        } catch (DecodeException e) {
            throw e.in(name);
        }
    }

    private Object record(Resolved resolved, DataType.FixedRecord record) {
        FlatRecord flat = resolved.flat();
        if (flat == null || listener != null) {
            return fields(resolved, record);
        }
        try {
            return flat.read(in.bytes(), in.take(1, flat.size()));
        } catch (DecodeException cutShort) {
            // This finds the field in which the bytes end.
            return fields(resolved, record);
        }
    }

    private Object fields(Resolved resolved, DataType.FixedRecord record) {
        List<DataType.Field> fields = record.fields();
        List<Object> values = new ArrayList<>(fields.size());
        for (int i = 0; i < fields.size(); i++) {
            DataType.Field field = fields.get(i);
            Resolved type = resolved.part(i);
            DataType.Count count = field.count();
            if (field.padding()) {
                skipPadding(field.name(), type);
            } else if (count == null) {
                values.add(part(field.name(), type));
            } else {
                values.add(within(
                        field.name(), () -> array(type, OptionalLong.of(Encoder.lengthBy(count, record, values)))));
            }
        }
        return values;
    }

    private void skipPadding(String name, Resolved padding) {
        if (padding.type() instanceof DataType.Array array && array.encoding().padsTo() > 0) {
            in.skipPadding(array.encoding().padsTo());
        } else {
            within(name, () -> in.take(1, padding.layout().minSize()));
        }
    }

    private Object array(Resolved resolved, OptionalLong siblingCount) {
        DataType.Array array = (DataType.Array) resolved.type();
        if (array.encoding().padsTo() > 0) {
            in.skipPadding(array.encoding().padsTo());
            return Bytes.EMPTY;
        }
        Layout layout = resolved.layout();
        DataType element = resolved.part(0).type();
        int size = resolved.part(0).layout().minSize();
        int max = array.cardinality().max();
        boolean isPacked =
                element instanceof DataType.Scalar scalar && scalar.primitive().kind() != Primitive.Kind.RAW;
        if (array.encoding() == DataType.ArrayEncoding.LENGTHLESS && siblingCount.isEmpty() && !isPacked) {
            in.skipPadding(layout.boundary());
            return list(resolved, soFar -> in.hasElement(layout.boundary(), soFar, max));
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
        return trees.shape(array) == Trees.Shape.LIST
                ? list(resolved, soFar -> soFar < count)
                : run(array, count, size);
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

    private Object list(Resolved array, IntPredicate goesOn) {
        Resolved element = array.part(0);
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
            return elements;
        });
    }

    private Object nested(Resolved type, Supplier<Object> reading) {
        if (!type.layout().recursive()) {
            return reading.get();
        }
        in.enter();
        try {
            return reading.get();
        } finally {
            in.leave();
        }
    }

    private Object variant(Resolved resolved, DataType.Variant variant) {
        Long discriminant = (Long) part(variant.discriminantName(), resolved.part(0));
        int length = variant.encoding().statesLength()
                ? count(within(variant.discriminantName(), in::length), "(length)")
                : 0;
        in.skipPadding(Integer.lowestOneBit(
                Math.min(trees.alternativeOffset(variant), resolved.layout().boundary())));
        int index = Choice.indexIn(variant, discriminant);
        if (index < 0) {
            return new Choice(
                    discriminant, length == 0 ? null : within(variant.discriminantName(), () -> in.takeBytes(length)));
        }
        return new Choice(
                discriminant,
                within(
                        variant.alternatives().get(index).name(),
                        () -> alternative(variant, resolved.part(1 + index), length)));
    }

    /** Some RPR peers state a wrong length, so there it counts only where nothing else ends the alternative. */
    private Object alternative(DataType.Variant variant, Resolved type, int length) {
        if (variant.encoding() != DataType.VariantEncoding.HLA_EXTENDABLE
                && !(variant.encoding().statesLength() && type.layout().openEnded())) {
            return read(type);
        }
        int outer = in.narrow(length);
        Object data = read(type);
        in.widen(outer);
        return data;
    }
}
