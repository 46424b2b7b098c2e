package org.fomsmith.parser.internal.link;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.DataType.Enumerator;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.parser.internal.module.Text;
import org.fomsmith.parser.internal.module.TypeDefinition;
import org.fomsmith.parser.internal.module.TypeDefinition.EnumeratorDefinition;
import org.jspecify.annotations.Nullable;

/** Links an enumeration, reading its values in the spellings that FOMs use. */
final class Enumerations {
    private static final Pattern NUMBER = Pattern.compile("([+-]?)(?:0[xX](\\p{XDigit}{1,32})|(\\d{1,40}))[uUlL]{0,3}");
    private static final Pattern CHARACTER = Pattern.compile("'(.)'|\"(.)\"|(\\D)");

    private Enumerations() {}

    static DataType link(TypeDefinition.Enumerated type, Primitive representation) throws FaultException {
        Primitive primitive = representation.kind() == Primitive.Kind.CHARACTER
                ? representation.as(Primitive.Kind.UNSIGNED)
                : representation;
        if (!primitive.isInteger()) {
            throw new FaultException(Diagnostic.warning(
                    Code.UNKNOWN_ENCODING,
                    type.representation().location(),
                    "The enumeration %s is represented by %s, which is no integer, so its values are raw bytes."
                            .formatted(type.name(), type.representation())));
        }
        Map<String, Enumerator> enumerators = new LinkedHashMap<>();
        for (EnumeratorDefinition definition : type.enumerators()) {
            TypeLinker.checkNamed(definition.declaration(), "An enumerator of " + type.name());
            Enumerator enumerator = new Enumerator(definition.declaration(), values(type, definition, primitive));
            Enumerator earlier =
                    enumerators.putIfAbsent(definition.declaration().name(), enumerator);
            if (earlier != null
                    && earlier.declaration()
                            .location()
                            .file()
                            .equals(definition.declaration().location().file())) {
                // One module that gives a name twice gives it several values. Two modules that do so disagree.
                List<Long> values = Stream.concat(earlier.values().stream(), enumerator.values().stream())
                        .distinct()
                        .toList();
                enumerators.put(definition.declaration().name(), new Enumerator(earlier.declaration(), values));
            } else if (earlier != null && !earlier.values().containsAll(enumerator.values())) {
                throw new FaultException(
                        Code.CONFLICTING_DEFINITION,
                        definition.declaration().location(),
                        "The enumerator %s.%s is %s here, but %s at %s. Make the two agree, or rename one."
                                .formatted(
                                        type.name(),
                                        definition.declaration().name(),
                                        enumerator.values(),
                                        earlier.values(),
                                        earlier.declaration().location()));
            }
        }
        return new DataType.Enumeration(type.declaration(), primitive, List.copyOf(enumerators.values()));
    }

    private static List<Long> values(TypeDefinition type, EnumeratorDefinition enumerator, Primitive primitive)
            throws FaultException {
        String what =
                "The enumerator " + type.name() + "." + enumerator.declaration().name();
        Set<Long> values = new LinkedHashSet<>();
        for (Text text : enumerator.values()) {
            boolean oneCharacter = CHARACTER.matcher(text.value()).matches();
            for (String each :
                    oneCharacter ? new String[] {text.value()} : text.value().split("\\s*,\\s*", -1)) {
                values.add(value(what, new Text(each, text.location()), primitive));
            }
        }
        if (values.isEmpty()) {
            throw new FaultException(
                    Code.INVALID_TYPE, enumerator.declaration().location(), what + " has no <value>. Give it one.");
        }
        return List.copyOf(values);
    }

    /** A value may be spelt signed or unsigned, whichever the representation is: the bits are what is sent. */
    private static long value(String what, Text text, Primitive primitive) throws FaultException {
        int bits = primitive.size() * 8;
        BigInteger number = number(text.value());
        if (number == null || number.bitLength() > (number.signum() < 0 ? bits - 1 : bits)) {
            throw new FaultException(
                    Code.INVALID_TYPE,
                    text.location(),
                    "%s has the value \"%s\". Give a whole number that fits in %d bits.".formatted(what, text, bits));
        }
        long shifted = number.longValue() << (64 - bits);
        return primitive.kind() == Primitive.Kind.SIGNED ? shifted >> (64 - bits) : shifted >>> (64 - bits);
    }

    private static @Nullable BigInteger number(String text) {
        Matcher number = NUMBER.matcher(text);
        if (number.matches()) {
            return number.group(2) == null
                    ? new BigInteger(number.group(1) + number.group(3))
                    : new BigInteger(number.group(1) + number.group(2), 16);
        }
        return CHARACTER.matcher(text).matches() ? BigInteger.valueOf(text.charAt(text.length() / 2)) : null;
    }
}
