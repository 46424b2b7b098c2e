package org.fomsmith.dynamic.internal.tree;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fomsmith.parser.internal.diagnostic.Suggestion;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.runtime.codec.Checks;
import org.fomsmith.runtime.codec.Wire;
import org.fomsmith.runtime.value.Bytes;

/** Turns JSON into trees. A fault is an IllegalArgumentException that gives the path to it. */
public final class FromJson {
    private static final Gson STRICT =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();
    private static final Pattern WHOLE = Pattern.compile("-?\\d{1,20}");
    private static final Pattern FLOATING = Pattern.compile("-?(\\d+(\\.\\d+)?([eE][+-]?\\d+)?|Infinity)|NaN");

    private final Trees trees;

    private FromJson(Trees trees) {
        this.trees = trees;
    }

    public static Object parse(Trees trees, DataType type, String text) {
        JsonElement json;
        try {
            json = STRICT.fromJson(text, JsonElement.class);
        } catch (JsonParseException e) {
            Matcher place = Pattern.compile("at line \\d+ column \\d+").matcher(String.valueOf(e.getMessage()));
            throw new IllegalArgumentException(
                    "The value is not JSON" + (place.find() ? ", " + place.group() : "")
                            + ". It needs double quotes around names and text, and can have no comments and no trailing commas.",
                    e);
        }
        Object tree = new FromJson(trees).tree(type, json == null ? JsonNull.INSTANCE : json, type.name());
        // Writing checks the lengths of arrays.
        Encoder.encode(trees, type, tree);
        return tree;
    }

    private Object tree(DataType type, JsonElement json, String path) {
        if (type instanceof DataType.Scalar scalar) {
            return scalar(scalar.primitive(), json, path);
        }
        if (type instanceof DataType.Enumeration enumeration) {
            return enumerator(enumeration, json, path);
        }
        if (type instanceof DataType.Array array) {
            return array(array, json, path);
        }
        if (type instanceof DataType.Opaque) {
            return hex(json, path);
        }
        if (!json.isJsonObject()) {
            throw wrong(path, "an object", json);
        }
        return type instanceof DataType.Variant variant
                ? variant(variant, json.getAsJsonObject(), path)
                : fields((DataType.FixedRecord) type, json.getAsJsonObject(), path);
    }

    private static Object scalar(Primitive primitive, JsonElement json, String path) {
        return switch (primitive.kind()) {
            case SIGNED, UNSIGNED -> whole(primitive, json, path);
            case FLOAT -> floating(primitive, json, path);
            case RAW -> Checks.exactly(hex(json, path), primitive.size(), path);
            case CHARACTER -> {
                String text = text(primitive, json, path);
                Checks.exactly(text.length(), 1, path);
                yield text;
            }
        };
    }

    private static long whole(Primitive primitive, JsonElement json, String path) {
        BigInteger span = BigInteger.ONE.shiftLeft(8 * primitive.size());
        BigInteger min =
                primitive.kind() == Primitive.Kind.SIGNED ? span.shiftRight(1).negate() : BigInteger.ZERO;
        BigInteger max = min.add(span).subtract(BigInteger.ONE);
        BigInteger number =
                json.isJsonPrimitive() && WHOLE.matcher(json.getAsString()).matches() ? json.getAsBigInteger() : null;
        if (number == null || number.compareTo(min) < 0 || number.compareTo(max) > 0) {
            throw wrong(path, "a whole number from " + min + " to " + max, json);
        }
        return number.longValue();
    }

    private static double floating(Primitive primitive, JsonElement json, String path) {
        String text = json.isJsonPrimitive() ? json.getAsString() : "";
        if (FLOATING.matcher(text).matches()) {
            double number = primitive.size() == 4 ? Float.parseFloat(text) : Double.parseDouble(text);
            if (!Double.isInfinite(number) || text.endsWith("Infinity")) {
                return number;
            }
        }
        throw wrong(path, primitive.toString(), json);
    }

    private static String text(Primitive character, JsonElement json, String path) {
        if (!(json instanceof JsonPrimitive text && text.isString())) {
            throw wrong(path, "text", json);
        }
        return character.size() == 1 ? Checks.ascii(json.getAsString(), path) : json.getAsString();
    }

    private static Bytes hex(JsonElement json, String path) {
        if (!(json instanceof JsonPrimitive text
                && text.isString()
                && text.getAsString().matches("(?:\\p{XDigit}{2})*+"))) {
            throw wrong(path, "text of hexadecimal digits, two for each byte", json);
        }
        return Bytes.copyOf(HexFormat.of().parseHex(json.getAsString()));
    }

    private static long enumerator(DataType.Enumeration type, JsonElement json, String path) {
        if (json instanceof JsonPrimitive given && given.isBoolean() && type.isBoolean()) {
            return given.getAsBoolean() ? 1 : 0;
        }
        if (json instanceof JsonPrimitive given && given.isString()) {
            for (DataType.Enumerator each : type.enumerators()) {
                if (each.declaration().name().equals(given.getAsString())) {
                    return each.values().get(0);
                }
            }
        }
        if (!json.isJsonPrimitive() || !WHOLE.matcher(json.getAsString()).matches()) {
            throw new IllegalArgumentException(path + " must be an enumerator of " + type.name()
                    + " or a number, but is " + ToJson.text(json) + "."
                    + Suggestion.nearest(
                            json.toString().replace("\"", ""),
                            type.enumerators().stream()
                                    .map(each -> each.declaration().name())
                                    .toList()));
        }
        long value = whole(type.primitive(), json, path);
        return type.isBoolean() ? Checks.range(value, 0, 1, path) : value;
    }

    private Object array(DataType.Array array, JsonElement json, String path) {
        DataType element = trees.type(array.element());
        Trees.Shape shape = trees.shape(array);
        if (shape == Trees.Shape.TEXT) {
            String text = text(((DataType.Scalar) element).primitive(), json, path);
            return array.encoding() == DataType.ArrayEncoding.FIXED ? Wire.unpadded(text) : text;
        }
        if (shape == Trees.Shape.OCTETS && json.isJsonPrimitive()) {
            return hex(json, path);
        }
        if (!json.isJsonArray()) {
            throw wrong(path, "an array", json);
        }
        List<Object> elements = new ArrayList<>();
        json.getAsJsonArray().forEach(each -> elements.add(tree(element, each, path + "[" + elements.size() + "]")));
        if (array.encoding().padsTo() > 0) {
            Checks.exactly(elements.size(), 0, path);
        }
        return shape == Trees.Shape.LIST
                ? List.copyOf(elements)
                : Bytes.of(elements.stream()
                        .mapToInt(each -> ((Long) each).intValue())
                        .toArray());
    }

    /** Padding may be given, and is sent as zeros all the same. */
    private Object fields(DataType.FixedRecord record, JsonObject json, String path) {
        checkKeys(json, record.fields().stream().map(DataType.Field::name).toList(), path);
        return record.dataFields().stream()
                .map(field -> part(json, field.name(), trees.type(field.type()), path))
                .toList();
    }

    /** The keys may also be "discriminant" and "value". */
    private Object variant(DataType.Variant variant, JsonObject json, String path) {
        boolean isPlain = !json.has(variant.discriminantName()) && json.has("discriminant");
        String discriminantKey = isPlain ? "discriminant" : variant.discriminantName();
        long discriminant = (Long) part(json, discriminantKey, trees.type(variant.discriminantType()), path);
        DataType.Alternative alternative =
                new Choice(discriminant, null).alternativeIn(variant).orElse(null);
        String dataKey =
                json.has("value") && !discriminantKey.equals("value") ? "value" : Trees.nameOf(variant, alternative);
        checkKeys(json, List.of(discriminantKey, dataKey), path);
        if (alternative != null) {
            return new Choice(discriminant, part(json, dataKey, trees.type(alternative.type()), path));
        }
        if (!json.has(dataKey) || json.get(dataKey).isJsonNull()) {
            return new Choice(discriminant, null);
        }
        if (!variant.encoding().statesLength()) {
            throw new IllegalArgumentException(path + " has no data for this " + discriminantKey + ".");
        }
        Bytes unknown = hex(json.get(dataKey), path + "." + dataKey);
        return new Choice(discriminant, unknown.size() == 0 ? null : unknown);
    }

    private Object part(JsonObject json, String key, DataType type, String path) {
        if (!json.has(key)) {
            throw new IllegalArgumentException(path + " lacks " + key + ".");
        }
        return tree(type, json.get(key), path + "." + key);
    }

    private static void checkKeys(JsonObject json, List<String> allowed, String path) {
        for (String key : json.keySet()) {
            if (!allowed.contains(key)) {
                throw new IllegalArgumentException(path + " has no part " + ToJson.text(new JsonPrimitive(key))
                        + " here." + Suggestion.nearest(key, allowed));
            }
        }
    }

    private static IllegalArgumentException wrong(String path, String expected, JsonElement json) {
        String given = ToJson.text(json);
        return new IllegalArgumentException(path + " must be " + expected + ", but is "
                + (given.length() > 60 ? given.substring(0, 60) + "..." : given) + ".");
    }
}
