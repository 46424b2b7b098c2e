package org.fomsmith.parser.internal.model;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A data type. It refers to others by name, as types may be recursive; {@link Types} resolves every such name. */
public sealed interface DataType {
    Declaration declaration();

    default String name() {
        return declaration().name();
    }

    /** The names of the types that this one is directly made of. */
    default List<String> parts() {
        return List.of();
    }

    /** A basic or simple type. The units are empty where there are none. */
    record Scalar(Declaration declaration, Primitive primitive, String units) implements DataType {}

    /** An enumerated type, with its enumerators in the FOM's order. */
    record Enumeration(Declaration declaration, Primitive primitive, List<Enumerator> enumerators) implements DataType {
        public int valueCount() {
            return enumerators.stream().mapToInt(each -> each.values().size()).sum();
        }

        /** Whether this is one of the two standard booleans, with no value but false and true. */
        public boolean isBoolean() {
            return (name().equals("HLAboolean") || name().equals("RPRboolean"))
                    && (primitive.size() == 1 || (primitive.size() == 4 && !primitive.littleEndian()))
                    && enumerators.stream()
                            .flatMap(enumerator -> enumerator.values().stream())
                            .collect(Collectors.toSet())
                            .equals(Set.of(0L, 1L));
        }
    }

    /** A name for one or more values. Those of an unsigned 64-bit type are given by their bits. */
    record Enumerator(Declaration declaration, List<Long> values) {}

    /** An array of one dimension. */
    record Array(Declaration declaration, String element, Cardinality cardinality, ArrayEncoding encoding)
            implements DataType {
        @Override
        public List<String> parts() {
            return List.of(element);
        }
    }

    /** How the end of an array is known. */
    enum ArrayEncoding {
        FIXED,
        /** A count comes first. */
        VARIABLE,
        /** It runs to the end of the value, unless a sibling field counts it. */
        LENGTHLESS,
        NULL_TERMINATED,
        PADDING_TO_32,
        PADDING_TO_64;

        /** The multiple of bytes that a padding array fills up to, or 0 for any other array. */
        public int padsTo() {
            return switch (this) {
                case PADDING_TO_32 -> 4;
                case PADDING_TO_64 -> 8;
                default -> 0;
            };
        }
    }

    /** A fixed record. */
    record FixedRecord(Declaration declaration, List<Field> fields) implements DataType {
        @Override
        public List<String> parts() {
            return fields.stream().map(Field::type).toList();
        }

        /** The fields that carry data. */
        public List<Field> dataFields() {
            return fields.stream().filter(field -> !field.padding()).toList();
        }
    }

    /**
     * A field of a fixed record.
     *
     * @param padding whether it only fills space
     * @param count for a lengthless array, the earlier field that gives its length
     */
    record Field(
            Declaration declaration,
            String type,
            boolean padding,
            @Nullable Count count) {
        public String name() {
            return declaration.name();
        }
    }

    /** An array's length: the value of a field plus an addend, and that squared if so stated. */
    record Count(String field, int addend, boolean squared) {}

    /** A variant record. A discriminant that selects no alternative carries no data. */
    record Variant(
            Declaration declaration,
            String discriminantName,
            String discriminantType,
            VariantEncoding encoding,
            List<Alternative> alternatives)
            implements DataType {
        @Override
        public List<String> parts() {
            return Stream.concat(
                            Stream.of(discriminantType), alternatives.stream().map(Alternative::type))
                    .toList();
        }
    }

    /** Whether a variant states its alternative's length, so that an unknown one can be skipped. */
    enum VariantEncoding {
        PLAIN,
        RPR_EXTENDED,
        HLA_EXTENDABLE;

        public boolean statesLength() {
            return this != PLAIN;
        }
    }

    /**
     * An alternative that carries data.
     *
     * @param values the discriminant's values that select it, in ascending order
     * @param other whether it is HLAother's: then every value selects it <em>except</em> those listed
     */
    record Alternative(Declaration declaration, String type, List<Long> values, boolean other) {
        public String name() {
            return declaration.name();
        }
    }

    /** A type whose encoding cannot be known. It takes a whole attribute or parameter value, and is in no other type. */
    record Opaque(Declaration declaration) implements DataType {}
}
