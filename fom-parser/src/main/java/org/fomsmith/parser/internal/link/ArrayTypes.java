package org.fomsmith.parser.internal.link;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Limits;
import org.fomsmith.parser.internal.model.Cardinality;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.DataType.ArrayEncoding;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.parser.internal.module.TypeDefinition;
import org.jspecify.annotations.Nullable;

/** Links an array: its cardinality, its encoding, and whether the two fit each other. */
final class ArrayTypes {
    private static final Pattern RANGE = Pattern.compile("[\\[(]?(\\d+)\\.\\.(\\d+|\\*|n|dynamic)[\\])]?");
    private static final Pattern EXACT = Pattern.compile("[\\[(]?(\\d+)[\\])]?");

    private ArrayTypes() {}

    /**
     * Gives one array per dimension, outermost first: several dimensions are arrays of arrays, all in one encoding.
     *
     * @param element null where it is a record, a variant or an array, which may not be linked yet
     */
    static List<DataType.Array> link(TypeDefinition.Array array, ArrayEncoding encoding, @Nullable DataType element)
            throws FaultException {
        String[] dimensions = array.cardinality().value().split(",", -1);
        if (dimensions.length > Limits.TYPE_DEPTH) {
            throw tooLarge(array, "more than " + Limits.TYPE_DEPTH + " dimensions");
        }
        List<DataType.Array> arrays = new ArrayList<>();
        for (int i = 0; i < dimensions.length; i++) {
            Cardinality cardinality = cardinality(array, dimensions[i]);
            if (encoding == ArrayEncoding.FIXED && !cardinality.isExact()) {
                throw unclear(array, "is a fixed array with the cardinality \"" + array.cardinality() + "\"");
            }
            if (encoding == ArrayEncoding.NULL_TERMINATED && (dimensions.length > 1 || !isOneByte(element))) {
                throw unclear(array, "is null-terminated, but its elements are not octets or ASCII characters");
            }
            arrays.add(new DataType.Array(
                    i == 0
                            ? array.declaration()
                            : new Declaration(
                                    row(array, i), "", array.declaration().location()),
                    i == dimensions.length - 1 ? array.element().value() : row(array, i + 1),
                    cardinality,
                    encoding));
        }
        return arrays;
    }

    /** A FOM name cannot hold a space, so this one is free. */
    private static String row(TypeDefinition.Array array, int dimension) {
        return array.name() + " dimension " + (dimension + 1);
    }

    private static boolean isOneByte(@Nullable DataType element) {
        return element instanceof DataType.Scalar scalar
                && scalar.primitive().size() == 1
                && (scalar.primitive().isOctet() || scalar.primitive().kind() == Primitive.Kind.CHARACTER);
    }

    private static Cardinality cardinality(TypeDefinition.Array array, String dimension) throws FaultException {
        String text = dimension.replaceAll("\\s", "").toLowerCase(Locale.ROOT);
        Matcher exact = EXACT.matcher(text);
        Matcher range = RANGE.matcher(text);
        Cardinality cardinality;
        if (text.equals("dynamic") || array.cardinality().isAbsent()) {
            cardinality = Cardinality.ANY;
        } else if (exact.matches()) {
            cardinality = new Cardinality(bound(exact.group(1)), bound(exact.group(1)));
        } else if (range.matches() && bound(range.group(1)) <= bound(range.group(2))) {
            cardinality = new Cardinality(bound(range.group(1)), bound(range.group(2)));
        } else {
            throw new FaultException(
                    Code.INVALID_TYPE,
                    array.cardinality().location(),
                    "The cardinality of %s is \"%s\". Give a number, a range such as [0..255], or Dynamic."
                            .formatted(array.name(), array.cardinality()));
        }
        if (cardinality.min() > Limits.FIXED_LENGTH) {
            throw tooLarge(array, "more than " + Limits.FIXED_LENGTH + " elements");
        }
        return cardinality;
    }

    private static int bound(String text) {
        return text.matches("\\d{1,18}") ? (int) Math.min(Long.parseLong(text), Integer.MAX_VALUE) : Integer.MAX_VALUE;
    }

    private static FaultException tooLarge(TypeDefinition.Array array, String what) {
        return new FaultException(
                Code.LIMIT_EXCEEDED,
                array.cardinality().location(),
                "The array " + array.name() + " has " + what + ".");
    }

    private static FaultException unclear(TypeDefinition.Array array, String why) {
        return new FaultException(Diagnostic.warning(
                Code.UNKNOWN_ENCODING,
                array.encoding().location(),
                array.name() + " " + why + ", so its values are raw bytes."));
    }
}
