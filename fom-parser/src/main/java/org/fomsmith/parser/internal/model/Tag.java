package org.fomsmith.parser.internal.model;

import java.util.List;
import org.fomsmith.parser.internal.diagnostic.Location;

/**
 * The tag that a FOM declares for one kind of message.
 *
 * @param type the name of its data type
 * @param types that type and all that it is made of. It is empty where the type is not defined
 */
public record Tag(String type, Location location, Types types) {
    /** The kinds of message that carry a tag. */
    public enum Kind {
        UPDATE,
        INTERACTION,
        DELETE
    }

    /** The timestamp that a tag starts with. */
    public enum Timestamp {
        NONE,
        /** RPR 2's: eight hexadecimal digits. */
        TEXT,
        /** RPR 3's: 64 bits of microseconds, and a byte that says whether they are absolute. */
        BINARY
    }

    private static final String RPR_NAME = "RPRUserDefinedTag";
    private static final int DIGITS = 8;

    /** RPR 2 and 3 give one name to two types, and a federation may give either a name of its own. So the type decides. */
    public Timestamp timestamp() {
        DataType definition = types.find(type).orElse(null);
        if (definition instanceof DataType.FixedRecord record) {
            return startsWithTime(record.fields()) ? Timestamp.BINARY : Timestamp.NONE;
        }
        if (definition instanceof DataType.Array array) {
            return holdsDigits(array) ? Timestamp.TEXT : Timestamp.NONE;
        }
        // Without a usable definition, only the name is left to go by.
        return type.equals(RPR_NAME) && (definition == null || definition instanceof DataType.Opaque)
                ? Timestamp.TEXT
                : Timestamp.NONE;
    }

    private boolean startsWithTime(List<DataType.Field> fields) {
        return fields.size() >= 2
                && sizeOf(fields.get(0).type()) == Long.BYTES
                && sizeOf(fields.get(1).type()) == 1
                && (type.equals(RPR_NAME) || fields.get(0).type().equals("HLAinteger64Time"));
    }

    private boolean holdsDigits(DataType.Array array) {
        return sizeOf(array.element()) == 1
                && (type.equals(RPR_NAME)
                        || (array.encoding() == DataType.ArrayEncoding.NULL_TERMINATED
                                && array.cardinality().min() == DIGITS));
    }

    /** It is zero for all but single big-endian numbers. */
    private int sizeOf(String name) {
        DataType part = types.get(name);
        Primitive primitive = part instanceof DataType.Scalar scalar
                ? scalar.primitive()
                : part instanceof DataType.Enumeration enumeration ? enumeration.primitive() : null;
        return primitive == null || (primitive.littleEndian() && primitive.size() > 1) ? 0 : primitive.size();
    }
}
