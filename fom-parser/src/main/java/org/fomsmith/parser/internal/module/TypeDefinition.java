package org.fomsmith.parser.internal.module;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.model.Declaration;

/** A row of one of the data-type tables. */
public sealed interface TypeDefinition {
    Declaration declaration();

    default String name() {
        return declaration().name();
    }

    /** The names of the types that this one is made of. */
    List<Text> references();

    /** All that decides the bytes on the wire, as text. Definitions with equal signatures are interchangeable. */
    String signature();

    /** Whether it only adds to an enumeration or a variant that is defined elsewhere. */
    default boolean isExtension() {
        return (this instanceof Enumerated enumerated
                        && enumerated.representation().isAbsent())
                || (this instanceof Variant variant
                        && (variant.discriminantType().isAbsent()
                                || variant.encoding().isAbsent()));
    }

    /** A type that no module defines, and for which the user has a codec. */
    record Undefined(Declaration declaration) implements TypeDefinition {
        @Override
        public List<Text> references() {
            return List.of();
        }

        @Override
        public String signature() {
            return "undefined";
        }
    }

    /** A basic data representation, whose encoding the FOM gives only as prose. */
    record Basic(Declaration declaration, Text size, Text endian, String prose) implements TypeDefinition {
        @Override
        public List<Text> references() {
            return List.of();
        }

        @Override
        public String signature() {
            return "a basic type of " + size + " bits, " + endian.value().toLowerCase(Locale.ROOT) + "-endian";
        }
    }

    /** Another name for a basic type, with units. */
    record Simple(Declaration declaration, Text representation, Text units) implements TypeDefinition {
        @Override
        public List<Text> references() {
            return List.of(representation);
        }

        @Override
        public String signature() {
            return "a simple type on " + representation;
        }
    }

    /** An enumeration, or the enumerators that a module adds to one. */
    record Enumerated(Declaration declaration, Text representation, List<EnumeratorDefinition> enumerators)
            implements TypeDefinition {
        @Override
        public List<Text> references() {
            return List.of(representation);
        }

        @Override
        public String signature() {
            return "an enumeration on " + representation;
        }
    }

    /** A name for one or more values. */
    record EnumeratorDefinition(Declaration declaration, List<Text> values) {}

    /** An array of any encoding. */
    record Array(Declaration declaration, Text element, Text cardinality, Text encoding) implements TypeDefinition {
        /** The start of the encoding of an OMT file's type whose bytes cannot be known. The reason follows. */
        public static final String UNTOLD = "The OMT file does not tell ";

        @Override
        public List<Text> references() {
            return List.of(element);
        }

        @Override
        public String signature() {
            return "an array of " + element + " with cardinality "
                    + cardinality.value().replace(" ", "").toLowerCase(Locale.ROOT) + ", encoded as " + encoding;
        }
    }

    /** A fixed record. */
    record FixedRecord(Declaration declaration, Text encoding, List<MemberDefinition> fields)
            implements TypeDefinition {
        @Override
        public List<Text> references() {
            return fields.stream().map(MemberDefinition::type).toList();
        }

        @Override
        public String signature() {
            return fields.stream()
                    .map(field -> field.type() + " " + field.name())
                    .collect(joining(", ", "a record of (", "), encoded as " + encoding));
        }
    }

    /** A variant record, or the alternatives that a module adds to one. */
    record Variant(
            Declaration declaration,
            Text discriminantName,
            Text discriminantType,
            Text encoding,
            List<AlternativeDefinition> alternatives)
            implements TypeDefinition {
        @Override
        public List<Text> references() {
            return Stream.concat(
                            Stream.of(discriminantType), alternatives.stream().map(AlternativeDefinition::type))
                    .toList();
        }

        @Override
        public String signature() {
            return "a variant on " + discriminantType + ", encoded as " + encoding;
        }
    }

    /** The data that some enumerators of a variant's discriminant select. */
    record AlternativeDefinition(Declaration declaration, Text enumerators, Text type) {}
}
