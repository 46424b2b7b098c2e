package org.fomsmith.rpr.internal.wire;

import java.nio.ByteBuffer;
import java.util.Optional;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaClass;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.model.Parameter;

/** The user's classes have Java types that this library cannot know. Their names and bytes are the standard's, so values pass through those. */
public final class Members {
    private Members() {}

    public static <M extends Member<?>> Optional<M> find(HlaClass<M> type, String name) {
        return type.members().stream().filter(each -> each.name().equals(name)).findFirst();
    }

    public static Attribute<?, ?> attribute(ObjectClass<?, ?> type, String name) {
        return find(type, name).orElseThrow(() -> lacks(type, name));
    }

    public static Parameter<?, ?> parameter(InteractionClass<?> type, String name) {
        return find(type, name).orElseThrow(() -> lacks(type, name));
    }

    private static IllegalArgumentException lacks(HlaClass<?> type, String name) {
        return new IllegalArgumentException("This needs a class with RPR's " + name + ", which " + type + " lacks.");
    }

    public static Optional<Attribute<?, ?>> findMarking(ObjectClass<?, ?> type) {
        return find(type, "Marking").or(() -> find(type, "AggregateMarking"));
    }

    /** Empty if the attribute has no value. */
    public static <V> Optional<byte[]> read(HlaObject object, Attribute<?, V> attribute) {
        return object.contains(attribute)
                ? Optional.of(attribute.codec().encode(object.value(attribute)))
                : Optional.empty();
    }

    /** Empty if the parameter has no value. */
    public static <V> Optional<byte[]> read(Interaction interaction, Parameter<?, V> parameter) {
        return interaction.contains(parameter)
                ? Optional.of(parameter.codec().encode(interaction.value(parameter)))
                : Optional.empty();
    }

    public static <V> void write(ObjectUpdater object, Attribute<?, V> attribute, byte[] bytes) {
        object.put(attribute, attribute.codec().decode(bytes));
    }

    public static byte[] int8(int value) {
        return new byte[] {(byte) value};
    }

    public static byte[] int16(int value) {
        return ByteBuffer.allocate(Short.BYTES).putShort((short) value).array();
    }

    public static byte[] int32(long value) {
        return ByteBuffer.allocate(Integer.BYTES).putInt((int) value).array();
    }
}
