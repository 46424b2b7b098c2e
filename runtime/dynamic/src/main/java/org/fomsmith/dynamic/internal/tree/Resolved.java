package org.fomsmith.dynamic.internal.tree;

import java.util.function.Function;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.layout.Layout;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Primitive;
import org.jspecify.annotations.Nullable;

/** A data type with all that its decoder would otherwise look up for each value. */
final class Resolved {
    private final Function<String, Resolved> byName;
    private final DataType type;
    private final Layout layout;
    private final boolean isBoolean;
    private final @Nullable FlatRecord flat;
    private final @Nullable Primitive primitive;

    /** It is made when first needed, as a type may contain itself. Threads that race make equal arrays. */
    private volatile Resolved @Nullable [] parts;

    Resolved(Function<String, Resolved> byName, DataType type, Layout layout, @Nullable FlatRecord flat) {
        this.flat = flat;
        this.byName = byName;
        this.type = type;
        this.layout = layout;
        this.primitive = Numbers.primitiveOf(type);
        this.isBoolean = Numbers.isBoolean(type);
    }

    DataType type() {
        return type;
    }

    Layout layout() {
        return layout;
    }

    /** Null unless it is a single number. */
    @Nullable
    Primitive primitive() {
        return primitive;
    }

    boolean isBoolean() {
        return isBoolean;
    }

    /** The type of a record's field or of an array's element. A variant has its discriminant's at 0, and then its alternatives'. */
    Resolved part(int index) {
        Resolved[] known = parts;
        if (known == null) {
            known = partNames().map(byName).toArray(Resolved[]::new);
            parts = known;
        }
        return known[index];
    }

    /** Null unless it is a flat record. */
    @Nullable
    FlatRecord flat() {
        return flat;
    }

    private Stream<String> partNames() {
        if (type instanceof DataType.Variant variant) {
            return Stream.concat(
                    Stream.of(variant.discriminantType()),
                    variant.alternatives().stream().map(DataType.Alternative::type));
        }
        return type instanceof DataType.Array array
                ? Stream.of(array.element())
                : ((DataType.FixedRecord) type).fields().stream().map(DataType.Field::type);
    }
}
