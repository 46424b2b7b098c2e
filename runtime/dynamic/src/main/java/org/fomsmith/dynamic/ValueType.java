package org.fomsmith.dynamic;

import org.fomsmith.dynamic.internal.tree.Explanation;
import org.fomsmith.dynamic.internal.tree.FromJson;
import org.fomsmith.dynamic.internal.tree.TreeCodec;
import org.fomsmith.dynamic.internal.tree.Trees;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.runtime.codec.Codec;

/**
 * A data type of a {@link DynamicFom}. Any thread may use it.
 *
 * @since 1.1
 */
public final class ValueType {
    private final Trees trees;
    private final DataType type;
    private final Codec<Value> codec;

    ValueType(Trees trees, DataType type) {
        this.trees = trees;
        this.type = type;
        this.codec = new TreeCodec(trees, type)
                .map(type.name(), tree -> new Value(trees, type, tree), value -> value.treeAs(type));
    }

    /** Its name in the FOM. */
    public String name() {
        return type.name();
    }

    /** Converts its values to and from bytes, exactly as a generated codec does. */
    public Codec<Value> codec() {
        return codec;
    }

    /**
     * The value that some JSON stands for.
     *
     * @throws IllegalArgumentException if it is no value of this type. The message gives the path to the fault
     */
    public Value parse(String json) {
        return new Value(trees, type, FromJson.parse(trees, type, json));
    }

    /** A table of each field's offset, bytes and value. If the bytes do not decode, it ends with where and why. */
    public String explain(byte[] bytes) {
        return Explanation.of(trees, type, bytes);
    }

    @Override
    public String toString() {
        return name();
    }
}
