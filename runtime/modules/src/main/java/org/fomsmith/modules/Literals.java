package org.fomsmith.modules;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fomsmith.runtime.motion.Vector3;

/** Turns what a set-up gives an input into a value of its type. */
final class Literals {
    private record Syntax(String inWords, Function<String, Object> parser) {}

    private static final Map<Class<?>, Syntax> SYNTAXES = Map.of(
            Double.class, new Syntax("a number", Double::valueOf),
            Float.class, new Syntax("a number", Float::valueOf),
            Integer.class, new Syntax("a whole number", Integer::valueOf),
            Long.class, new Syntax("a whole number", Long::valueOf),
            Boolean.class, new Syntax("true or false", Literals::truth),
            Vector3.class, new Syntax("three numbers", text -> numbers(text, 3, n -> new Vector3(n[0], n[1], n[2]))),
            LocalClock.class,
                    new Syntax("a skew and a drift", text -> numbers(text, 2, n -> new LocalClock(n[0], n[1]))));

    private Literals() {}

    /** The message of its exception completes the input's path. */
    static Object convert(Object value, Class<?> type) {
        if (type.isInstance(value)) {
            return value;
        }
        String text = value.toString().strip();
        Syntax syntax = SYNTAXES.get(type);
        if (syntax == null) {
            Map<String, Object> constants = constantsOf(type);
            return Optional.ofNullable(constants.get(text))
                    .orElseThrow(() -> new IllegalArgumentException("takes a " + type.getSimpleName() + ", and \""
                            + text + "\" is none." + Mistakes.suggestion(text, constants.keySet())));
        }
        try {
            return syntax.parser().apply(text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("takes " + syntax.inWords() + ", not \"" + text + "\".", e);
        }
    }

    static Boolean truth(String text) {
        if (!text.equals("true") && !text.equals("false")) {
            throw new IllegalArgumentException("\"" + text + "\" is neither true nor false");
        }
        return text.equals("true");
    }

    private static Object numbers(String text, int count, Function<double[], Object> make) {
        double[] numbers = Stream.of(text.split("[\\s,]+", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        if (numbers.length != count) {
            throw new IllegalArgumentException();
        }
        return make.apply(numbers);
    }

    /** Those of a Java enum, and those of an enumeration that is generated from a FOM. */
    private static Map<String, Object> constantsOf(Class<?> type) {
        Map<String, Object> constants = new TreeMap<>();
        for (Field field : type.getFields()) {
            if (Modifier.isStatic(field.getModifiers()) && field.getType() == type && field.trySetAccessible()) {
                try {
                    constants.put(field.getName(), field.get(null));
                } catch (IllegalAccessException e) {
                    throw new IllegalArgumentException("has a type whose constants cannot be read.", e);
                }
            }
        }
        return constants;
    }
}
