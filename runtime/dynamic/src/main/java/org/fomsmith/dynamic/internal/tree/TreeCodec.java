package org.fomsmith.dynamic.internal.tree;

import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.runtime.codec.Codec;
import org.fomsmith.runtime.codec.WireReader;
import org.jspecify.annotations.Nullable;

/** The codec of one data type's trees. */
public final class TreeCodec extends Codec<Object> {
    private final Trees trees;
    private final DataType type;
    private final Resolved resolved;
    private final Decoder.@Nullable Listener listener;

    public TreeCodec(Trees trees, DataType type) {
        this(trees, type, null);
    }

    TreeCodec(Trees trees, DataType type, Decoder.@Nullable Listener listener) {
        super(type.name(), trees.layout(type).fixed() ? trees.layout(type).stride() : Integer.MAX_VALUE);
        this.trees = trees;
        this.type = type;
        this.resolved = trees.resolved(type);
        this.listener = listener;
    }

    @Override
    protected int sizeOf(Object tree) {
        return Encoder.encode(trees, type, tree).length;
    }

    @Override
    protected void encodeInto(Object tree, byte[] bytes) {
        System.arraycopy(Encoder.encode(trees, type, tree), 0, bytes, 0, bytes.length);
    }

    @Override
    protected Object decodeFrom(WireReader in) {
        return new Decoder(trees, in, listener).read(resolved);
    }
}
