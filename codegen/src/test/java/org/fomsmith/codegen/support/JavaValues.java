package org.fomsmith.codegen.support;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.palantir.javapoet.ClassName;
import java.math.BigInteger;
import java.util.List;
import org.fomsmith.codegen.internal.names.TypeNames;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.DataType.Alternative;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.Doubles;
import org.fomsmith.runtime.value.Floats;
import org.fomsmith.runtime.value.Ints;
import org.fomsmith.runtime.value.Longs;

/** Makes generated values, through their public constructors, from JSON in the form of the wire vectors. */
public final class JavaValues {
    private final Compiled compiled;
    private final TypeNames names;

    public JavaValues(Compiled compiled) {
        this.compiled = compiled;
        this.names = compiled.names.types();
    }

    public Object of(String typeName, JsonElement json) {
        DataType type = compiled.model.types().get(typeName);
        try {
            if (type instanceof DataType.Scalar scalar) {
                return scalar(scalar.primitive(), json.getAsString());
            }
            if (type instanceof DataType.Enumeration enumeration) {
                return enumerator(enumeration, valueOf(enumeration, json.getAsString()));
            }
            if (type instanceof DataType.Array array) {
                return json.isJsonArray() ? array(array, json.getAsJsonArray()) : json.getAsString();
            }
            if (type instanceof DataType.FixedRecord record) {
                return create(
                        names.of(record),
                        record.dataFields().stream()
                                .map(field ->
                                        of(field.type(), json.getAsJsonObject().get(field.name())))
                                .toList());
            }
            return variant((DataType.Variant) type, json.getAsJsonObject());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make a " + typeName + " of " + json, e);
        }
    }

    private static Object scalar(Primitive primitive, String text) {
        if (primitive.kind() == Primitive.Kind.CHARACTER) {
            return text.charAt(0);
        }
        if (primitive.kind() == Primitive.Kind.FLOAT) {
            return primitive.size() == 4 ? (Object) Float.valueOf(text) : (Object) Double.valueOf(text);
        }
        return integer(primitive, new BigInteger(text).longValue());
    }

    private static Object integer(Primitive primitive, long value) {
        boolean isLong =
                primitive.size() == 8 || (primitive.size() == 4 && primitive.kind() == Primitive.Kind.UNSIGNED);
        return isLong ? (Object) value : (Object) Math.toIntExact(value);
    }

    /** An enumerator's name, or the number of a value that is not listed. */
    private static long valueOf(DataType.Enumeration enumeration, String text) {
        return enumeration.enumerators().stream()
                .filter(each -> each.declaration().name().equals(text))
                .map(each -> each.values().get(0))
                .findFirst()
                .orElseGet(() -> new BigInteger(text).longValue());
    }

    private Object enumerator(DataType.Enumeration enumeration, long value) throws ReflectiveOperationException {
        if (enumeration.isBoolean()) {
            return value == 1;
        }
        Object number = integer(enumeration.primitive(), value);
        return compiled.load(names.of(enumeration))
                .getMethod("of", number instanceof Long ? long.class : int.class)
                .invoke(null, number);
    }

    private Object array(DataType.Array array, JsonArray json) {
        List<Object> elements =
                json.asList().stream().map(each -> of(array.element(), each)).toList();
        if (!(compiled.model.types().get(array.element()) instanceof DataType.Scalar scalar)) {
            return elements;
        }
        if (scalar.primitive().isOctet()) {
            return Bytes.of(elements.stream().mapToInt(Integer.class::cast).toArray());
        }
        Object zero = scalar(scalar.primitive(), "0");
        if (zero instanceof Integer) {
            return Ints.generate(elements.size(), i -> (Integer) elements.get(i));
        }
        if (zero instanceof Long) {
            return Longs.generate(elements.size(), i -> (Long) elements.get(i));
        }
        return zero instanceof Float
                ? Floats.generate(elements.size(), i -> (Float) elements.get(i))
                : Doubles.generate(elements.size(), i -> (Double) elements.get(i));
    }

    private Object variant(DataType.Variant variant, JsonObject json) throws ReflectiveOperationException {
        DataType.Enumeration enumeration =
                (DataType.Enumeration) compiled.model.types().get(variant.discriminantType());
        long value = valueOf(enumeration, json.get("discriminant").getAsString());
        Object discriminant = enumerator(enumeration, value);
        if (json.get("value").isJsonNull()) {
            return create(names.of(variant).nestedClass("NoData"), List.of(discriminant));
        }
        Alternative alternative = variant.alternatives().stream()
                .filter(each -> each.values().contains(value) != each.other())
                .findFirst()
                .orElseThrow();
        ClassName name = names.of(variant).nestedClass(names.cases(variant).get(alternative));
        Object data = of(alternative.type(), json.get("value"));
        return create(
                name,
                compiled.load(name).getRecordComponents().length == 1 ? List.of(data) : List.of(discriminant, data));
    }

    private Object create(ClassName record, List<Object> components) throws ReflectiveOperationException {
        return compiled.load(record).getConstructors()[0].newInstance(components.toArray());
    }
}
