package org.fomsmith.dynamic;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.fomsmith.dynamic.internal.tree.ToJson;
import org.fomsmith.dynamic.internal.tree.Trees;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * An immutable value of a data type, as a tree under the FOM's own names. Its {@code toString()} is JSON. A method that does not fit its
 * type throws an {@code IllegalStateException}.
 *
 * @since 1.1
 */
public final class Value {
    private final Trees trees;
    private final DataType type;
    private final Object tree;

    Value(Trees trees, DataType type, Object tree) {
        this.trees = trees;
        this.type = type;
        this.tree = tree;
    }

    Object treeAs(DataType expected) {
        if (!type.equals(expected)) {
            throw new IllegalArgumentException(
                    "A " + expected.name() + " of this FOM is needed, but the value is a " + type.name());
        }
        return tree;
    }

    /** The name of its data type. */
    public String typeName() {
        return type.name();
    }

    /** The units of a number, or nothing. */
    public String units() {
        return type instanceof DataType.Scalar scalar ? scalar.units() : "";
    }

    /** A record's fields, or a variant's discriminant and alternative, in order. It is empty for other types. */
    public Map<String, Value> fields() {
        Map<String, Value> fields = new LinkedHashMap<>();
        if (!(type instanceof DataType.Array)) {
            trees.parts(type, tree)
                    .forEach(part -> fields.put(part.name(), new Value(trees, part.type(), part.tree())));
        }
        return Collections.unmodifiableMap(fields);
    }

    /**
     * One of the {@link #fields()}.
     *
     * @throws NoSuchElementException if it has none of that name
     */
    public Value get(String field) {
        Map<String, Value> fields = fields();
        Value value = fields.get(field);
        if (value == null) {
            throw new NoSuchElementException("This " + type.name() + " has no " + field + ", but " + fields.keySet());
        }
        return value;
    }

    /** The elements of an array that is not text. */
    public List<Value> elements() {
        if (!(type instanceof DataType.Array) || tree instanceof String) {
            throw isNot("an array");
        }
        return trees.parts(type, tree).stream()
                .map(part -> new Value(trees, part.type(), part.tree()))
                .toList();
    }

    /** An integer, or an enumerator's number. An unsigned 64-bit number is given by its bits. */
    public long asLong() {
        if (!(tree instanceof Long number)) {
            throw isNot("an integer");
        }
        return number;
    }

    /** Any number. */
    public double asDouble() {
        if (!(tree instanceof Number number)) {
            throw isNot("a number");
        }
        return type instanceof DataType.Scalar && tree instanceof Long
                ? ToJson.of(trees, type, tree).getAsDouble()
                : number.doubleValue();
    }

    /** Whether an integer or an enumerator is not zero. */
    public boolean asBoolean() {
        return asLong() != 0;
    }

    /** Text, a character, or an enumerator's name. An enumerator that the FOM does not list gives its number. */
    public String asText() {
        if (type instanceof DataType.Enumeration enumeration) {
            return trees.enumerator(enumeration, asLong())
                    .map(each -> each.declaration().name())
                    .orElseGet(this::toString);
        }
        if (!(tree instanceof String text)) {
            throw isNot("text");
        }
        return text;
    }

    /** An array of octets, or a value whose encoding is not known. */
    public Bytes asBytes() {
        if (!(tree instanceof Bytes bytes)) {
            throw isNot("bytes");
        }
        return bytes;
    }

    private IllegalStateException isNot(String wanted) {
        return new IllegalStateException("A " + type.name() + " is not " + wanted);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Value that && type.name().equals(that.type.name()) && tree.equals(that.tree);
    }

    @Override
    public int hashCode() {
        return tree.hashCode();
    }

    /** The value as one line of JSON, which {@link ValueType#parse} reads. */
    @Override
    public String toString() {
        return ToJson.text(ToJson.of(trees, type, tree));
    }
}
