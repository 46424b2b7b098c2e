package org.fomsmith.dynamic.internal.tree;

import java.io.ByteArrayOutputStream;
import java.util.Iterator;
import java.util.List;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.runtime.codec.Checks;
import org.fomsmith.runtime.codec.Wire;
import org.fomsmith.runtime.value.Bytes;

/** Writes one value. Every type starts on its boundary, and nothing is padded at its end. */
final class Encoder extends ByteArrayOutputStream {
    private static final Primitive COUNT = new Primitive(Primitive.Kind.SIGNED, 4, false);

    private final Trees trees;

    private Encoder(Trees trees) {
        this.trees = trees;
    }

    /** Refuses an array of a length that its type does not allow. */
    static byte[] encode(Trees trees, DataType type, Object tree) {
        Encoder encoder = new Encoder(trees);
        encoder.value(type, tree);
        return encoder.toByteArray();
    }

    /** The length that an earlier field gives an array. */
    static long lengthBy(DataType.Count count, DataType.FixedRecord record, List<?> values) {
        int counter =
                record.dataFields().stream().map(DataType.Field::name).toList().indexOf(count.field());
        long sum = (Long) values.get(counter) + count.addend();
        return count.squared() ? Wire.squared(sum) : sum;
    }

    private void value(DataType type, Object tree) {
        align(trees.layout(type).boundary());
        if (type instanceof DataType.Scalar scalar) {
            Numbers.write(scalar.primitive(), tree, this);
        } else if (type instanceof DataType.Enumeration enumeration) {
            Numbers.write(enumeration.primitive(), tree, this);
        } else if (type instanceof DataType.Array array) {
            array(array, tree);
        } else if (type instanceof DataType.FixedRecord record) {
            fields(record, (List<?>) tree);
        } else if (type instanceof DataType.Variant variant) {
            variant(variant, (Choice) tree);
        } else {
            writeBytes(((Bytes) tree).toArray());
        }
    }

    private void align(int boundary) {
        padTo(Wire.align(count, boundary));
    }

    private void padTo(int offset) {
        while (count < offset) {
            write(0);
        }
    }

    private void fields(DataType.FixedRecord record, List<?> values) {
        Iterator<?> next = values.iterator();
        for (DataType.Field field : record.fields()) {
            DataType type = trees.type(field.type());
            DataType.Count counted = field.count();
            if (field.padding() && trees.layout(type).fixed()) {
                padTo(count + trees.layout(type).minSize());
                continue;
            }
            Object tree = field.padding() ? Bytes.EMPTY : next.next();
            if (counted != null) {
                Checks.counted(
                        lengthOf(tree),
                        lengthBy(counted, record, values),
                        record.name() + "." + field.name(),
                        counted.field());
            }
            value(type, tree);
        }
    }

    private static int lengthOf(Object array) {
        return array instanceof String text
                ? text.length()
                : array instanceof Bytes octets ? octets.size() : ((List<?>) array).size();
    }

    private void array(DataType.Array array, Object tree) {
        if (array.encoding().padsTo() > 0) {
            align(array.encoding().padsTo());
            return;
        }
        int start = count;
        int length = lengthOf(tree);
        // Text of a fixed length is filled with zeros.
        boolean isFilled = array.encoding() == DataType.ArrayEncoding.FIXED && tree instanceof String;
        Checks.atMost(length, array.cardinality().max(), array.name());
        Checks.atLeast(length, isFilled ? 0 : array.cardinality().min(), array.name());
        if (array.encoding() == DataType.ArrayEncoding.VARIABLE) {
            Numbers.write(COUNT, (long) length, this);
        }
        DataType element = trees.type(array.element());
        if (tree instanceof Bytes octets) {
            writeBytes(octets.toArray());
        } else if (tree instanceof String text) {
            text.chars().forEach(unit -> value(element, String.valueOf((char) unit)));
        } else {
            ((List<?>) tree).forEach(each -> value(element, each));
        }
        if (isFilled) {
            padTo(start + trees.layout(array).minSize());
        } else if (array.encoding() == DataType.ArrayEncoding.NULL_TERMINATED) {
            Checks.noZero(tree instanceof Bytes octets ? octets.indexOf(0) : ((String) tree).indexOf(0), array.name());
            write(0);
        }
    }

    /** A discriminant without data is padded like the others, as generated codecs do. */
    private void variant(DataType.Variant variant, Choice choice) {
        int dataStart = count + trees.alternativeOffset(variant);
        value(trees.type(variant.discriminantType()), choice.discriminant());
        int lengthAt = Wire.align(count, COUNT.size());
        padTo(dataStart);
        Object data = choice.data();
        if (data != null) {
            choice.alternativeIn(variant)
                    .ifPresentOrElse(
                            each -> value(trees.type(each.type()), data), () -> writeBytes(((Bytes) data).toArray()));
        }
        if (variant.encoding().statesLength()) {
            Wire.putInt32BE(count - dataStart, buf, lengthAt);
        }
    }
}
