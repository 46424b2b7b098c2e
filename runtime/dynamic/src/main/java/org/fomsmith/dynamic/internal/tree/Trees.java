package org.fomsmith.dynamic.internal.tree;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.layout.Layout;
import org.fomsmith.parser.internal.layout.Layouts;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.parser.internal.model.Types;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * The data types of a FOM, and the form that each takes as a tree.
 *
 * <ul>
 *   <li>An integer or an enumeration is a Long, and a floating-point number a Double.
 *   <li>A character or an array of them is a String.
 *   <li>An array of octets, a raw number and an opaque type are Bytes.
 *   <li>Any other array is a List. So is a record, of its fields without the padding.
 *   <li>A variant is a {@link Choice}.
 * </ul>
 */
public final class Trees {
    /** The form of an array. */
    public enum Shape {
        TEXT,
        OCTETS,
        LIST
    }

    /** A named part of a record or a variant, or an element of an array. */
    public record Part(String name, DataType type, Object tree) {}

    private static final String UNKNOWN_ALTERNATIVE = "bytes";
    private static final DataType RAW = new DataType.Opaque(new Declaration(Types.UNTYPED, "", Location.whole("")));

    private final Types types;
    private final Map<String, Resolved> resolved = new HashMap<>();
    private final Map<String, Integer> alternativeOffsets = new HashMap<>();
    private final Map<String, Map<Long, DataType.Enumerator>> enumerators = new HashMap<>();

    /** All is worked out now, so that any thread may use it afterwards. */
    public Trees(Types types) {
        this.types = types;
        Layouts rules = new Layouts(types);
        Map<String, Optional<FlatRecord>> flat = new HashMap<>();
        for (DataType type : types.all()) {
            resolved.put(
                    type.name(),
                    new Resolved(
                            name -> resolved(type(name)),
                            type,
                            rules.of(type.name()),
                            FlatRecord.of(type, types, rules, flat)));
            if (type instanceof DataType.Variant variant) {
                alternativeOffsets.put(type.name(), rules.alternativeOffset(variant));
            } else if (type instanceof DataType.Enumeration enumeration) {
                Map<Long, DataType.Enumerator> byValue = new HashMap<>();
                enumeration
                        .enumerators()
                        .forEach(each -> each.values().forEach(value -> byValue.putIfAbsent(value, each)));
                enumerators.put(type.name(), byValue);
            }
        }
    }

    public Types types() {
        return types;
    }

    public DataType type(String name) {
        return types.get(name);
    }

    public Layout layout(DataType type) {
        return resolved(type).layout();
    }

    Resolved resolved(DataType type) {
        return requireNonNull(resolved.get(type.name()));
    }

    int alternativeOffset(DataType.Variant variant) {
        return requireNonNull(alternativeOffsets.get(variant.name()));
    }

    /** Empty for a value that the FOM does not list. */
    public Optional<DataType.Enumerator> enumerator(DataType.Enumeration type, long value) {
        return Optional.ofNullable(requireNonNull(enumerators.get(type.name())).get(value));
    }

    public Shape shape(DataType.Array array) {
        if (array.encoding().padsTo() > 0) {
            return Shape.OCTETS;
        }
        if (!(type(array.element()) instanceof DataType.Scalar scalar)) {
            return Shape.LIST;
        }
        return scalar.primitive().kind() == Primitive.Kind.CHARACTER
                ? Shape.TEXT
                : scalar.primitive().isOctet() ? Shape.OCTETS : Shape.LIST;
    }

    /** A record's fields, a variant's discriminant and alternative, or an array's elements, which are named by their index. Text has none. */
    public List<Part> parts(DataType type, Object tree) {
        List<Part> parts = new ArrayList<>();
        if (type instanceof DataType.FixedRecord record) {
            Iterator<?> values = ((List<?>) tree).iterator();
            record.dataFields().forEach(field -> parts.add(new Part(field.name(), type(field.type()), values.next())));
        } else if (type instanceof DataType.Variant variant) {
            Choice choice = (Choice) tree;
            Object data = choice.data();
            parts.add(new Part(variant.discriminantName(), type(variant.discriminantType()), choice.discriminant()));
            if (data != null) {
                parts.add(choice.alternativeIn(variant)
                        .map(each -> new Part(nameOf(variant, each), type(each.type()), data))
                        .orElse(new Part(UNKNOWN_ALTERNATIVE, RAW, data)));
            }
        } else if (type instanceof DataType.Array array && shape(array) != Shape.TEXT) {
            List<?> elements = tree instanceof Bytes octets
                    ? IntStream.range(0, octets.size())
                            .mapToObj(i -> (long) octets.get(i))
                            .toList()
                    : (List<?>) tree;
            elements.forEach(each -> parts.add(new Part(String.valueOf(parts.size()), type(array.element()), each)));
        }
        return parts;
    }

    /** What an alternative is called beside its discriminant, or what stands for one that the FOM does not list. */
    public static String nameOf(DataType.Variant variant, DataType.@Nullable Alternative alternative) {
        return alternative == null
                ? UNKNOWN_ALTERNATIVE
                : alternative.name().equals(variant.discriminantName()) ? "value" : alternative.name();
    }
}
