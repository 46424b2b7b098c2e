package org.fomsmith.runtime.internal.model;

import org.fomsmith.runtime.codec.Codec;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.model.Parameter;

/** What generated code has said of an attribute or parameter. */
public abstract class MemberDescriptor<V> implements Member<V> {
    /** An attribute. */
    public static final class OfObject<T extends HlaObject, V> extends MemberDescriptor<V> implements Attribute<T, V> {
        public OfObject(String className, String name, int index, String typeName, Codec<V> codec, boolean required) {
            super(className, name, index, typeName, codec, required);
        }
    }

    /** A parameter. */
    public static final class OfInteraction<T extends Interaction, V> extends MemberDescriptor<V>
            implements Parameter<T, V> {
        public OfInteraction(
                String className, String name, int index, String typeName, Codec<V> codec, boolean required) {
            super(className, name, index, typeName, codec, required);
        }
    }

    private final String name;
    private final String fullName;
    private final int index;
    private final String typeName;
    private final Codec<V> codec;
    private final boolean required;

    private MemberDescriptor(
            String className, String name, int index, String typeName, Codec<V> codec, boolean required) {
        this.name = name;
        this.fullName = className + "." + name;
        this.index = index;
        this.typeName = typeName;
        this.codec = codec;
        this.required = required;
    }

    /** The bytes of a value that is to be sent. A refusal names the member. */
    public static <V> byte[] encode(Member<V> member, V value) {
        try {
            return member.codec().encode(value);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Cannot send " + member + ": " + e.getMessage(), e);
        }
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final int index() {
        return index;
    }

    @Override
    public final String typeName() {
        return typeName;
    }

    @Override
    public final boolean isRequired() {
        return required;
    }

    @Override
    public final Codec<V> codec() {
        return codec;
    }

    @Override
    public final String toString() {
        return fullName;
    }
}
