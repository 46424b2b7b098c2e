package org.fomsmith.dynamic.internal.tree;

import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.runtime.value.Bytes;

/** Turns trees into JSON, under the FOM's own names. */
public final class ToJson {
    private static final Gson GSON =
            new GsonBuilder().disableHtmlEscaping().serializeNulls().create();
    /** A terminal would obey these, or UTF-8 or XML cannot hold them. */
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}]");

    private ToJson() {}

    /** JSON that {@link FromJson} reads. */
    public static JsonElement of(Trees trees, DataType type, Object tree) {
        return convert(trees, type, tree, false);
    }

    /** JSON for a person, with octets as one piece of text. */
    public static JsonElement readable(Trees trees, DataType type, Object tree) {
        return convert(trees, type, tree, true);
    }

    private static JsonElement convert(Trees trees, DataType type, Object tree, boolean isReadable) {
        if (isReadable && tree instanceof Bytes octets) {
            return new JsonPrimitive(Octets.text(type, octets));
        }
        if (type instanceof DataType.Enumeration enumeration) {
            return enumerator(trees, enumeration, (Long) tree);
        }
        if (tree instanceof String text) {
            return new JsonPrimitive(text);
        }
        if (type instanceof DataType.Array) {
            JsonArray elements = new JsonArray();
            trees.parts(type, tree).forEach(part -> elements.add(convert(trees, part.type(), part.tree(), isReadable)));
            return elements;
        }
        if (tree instanceof Bytes raw) {
            return new JsonPrimitive(HexFormat.of().formatHex(raw.toArray()));
        }
        if (type instanceof DataType.Scalar scalar) {
            return number(scalar.primitive(), tree);
        }
        JsonObject parts = new JsonObject();
        trees.parts(type, tree)
                .forEach(part -> parts.add(part.name(), convert(trees, part.type(), part.tree(), isReadable)));
        return parts;
    }

    /** One line of JSON, in which a peer's text stays text. */
    public static String text(JsonElement json) {
        return printable(GSON.toJson(json));
    }

    /** A peer's text on one line, with JSON's escapes for all that is not safe to print. */
    public static String printable(String text) {
        // Nearly all text is plain ASCII, on which the pattern would take most of an export's time.
        if (text.chars().allMatch(each -> each >= ' ' && each <= '~')) {
            return text;
        }
        return UNSAFE.matcher(text)
                .replaceAll(found ->
                        found.group().chars().mapToObj("\\\\u%04x"::formatted).collect(joining()));
    }

    /** A name stands for the first of its values alone, so that no two values give the same JSON. */
    private static JsonElement enumerator(Trees trees, DataType.Enumeration type, long value) {
        if (type.isBoolean()) {
            return new JsonPrimitive(value != 0);
        }
        return trees.enumerator(type, value)
                .filter(each -> each.values().get(0) == value)
                .map(each -> new JsonPrimitive(each.declaration().name()))
                .orElseGet(() -> new JsonPrimitive(Numbers.whole(type.primitive(), value)));
    }

    private static JsonElement number(Primitive primitive, Object tree) {
        if (!(tree instanceof Double number)) {
            return new JsonPrimitive(Numbers.whole(primitive, (Long) tree));
        }
        if (!Double.isFinite(number)) {
            return new JsonPrimitive(number.toString());
        }
        return primitive.size() == 4 ? new JsonPrimitive(number.floatValue()) : new JsonPrimitive(number);
    }
}
