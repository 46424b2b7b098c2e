package org.fomsmith.dynamic.internal.tree;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fomsmith.parser.internal.layout.Layouts;
import org.fomsmith.parser.internal.layout.Placement;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.parser.internal.model.Types;
import org.jspecify.annotations.Nullable;

/** A record of nothing but numbers and such records, as most are. Each field lies at a known offset, so it is read without a check of its own. */
final class FlatRecord {
    /** It is either a number or a record. */
    private record Field(
            int offset,
            @Nullable Primitive number,
            boolean isBoolean,
            @Nullable FlatRecord record) {}

    private final Field[] fields;
    private final int size;

    private FlatRecord(List<Field> fields, int size) {
        this.fields = fields.toArray(Field[]::new);
        this.size = size;
    }

    /** Null for any other type. The map keeps what has been worked out so far. */
    static @Nullable FlatRecord of(
            DataType type, Types types, Layouts layouts, Map<String, Optional<FlatRecord>> known) {
        if (!(type instanceof DataType.FixedRecord record)
                || !layouts.of(type.name()).fixed()) {
            return null;
        }
        if (!known.containsKey(type.name())) {
            known.put(type.name(), layOut(record, types, layouts, known));
        }
        return requireNonNull(known.get(type.name())).orElse(null);
    }

    private static Optional<FlatRecord> layOut(
            DataType.FixedRecord record, Types types, Layouts layouts, Map<String, Optional<FlatRecord>> known) {
        List<Field> fields = new ArrayList<>();
        int end = 0;
        for (Placement placement : layouts.placements(record)) {
            DataType.Field field = placement.field();
            DataType type = types.get(field.type());
            Primitive number = Numbers.primitiveOf(type);
            FlatRecord inner = of(type, types, layouts, known);
            int size = number != null ? number.size() : inner != null ? inner.size : -1;
            if (size < 0 || field.padding()) {
                return Optional.empty();
            }

            fields.add(new Field(placement.offset(), number, Numbers.isBoolean(type), inner));
            end = placement.offset() + size;
        }
        return Optional.of(new FlatRecord(fields, end));
    }

    /** The bytes up to the end of its last field. */
    int size() {
        return size;
    }

    List<Object> read(byte[] bytes, int at) {
        Object[] values = new Object[fields.length];
        for (int i = 0; i < values.length; i++) {
            Field field = fields[i];
            values[i] = field.number() != null
                    ? Numbers.read(field.number(), field.isBoolean(), bytes, at + field.offset())
                    : requireNonNull(field.record()).read(bytes, at + field.offset());
        }
        return Arrays.asList(values);
    }
}
