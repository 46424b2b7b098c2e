package org.fomsmith.spacefom.internal.wire;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.HlaClass;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.model.Parameter;
import org.fomsmith.runtime.support.ParameterValues;

/** The user's classes have Java types that this library cannot know. Their bytes are the standard's, so values pass through those. */
public final class Members {
    private static final int CHARACTER = 2;

    private Members() {}

    public static ObjectClass<?, ?> objectClass(Fom fom, String name) {
        return (ObjectClass<?, ?>) find(fom, "HLAobjectRoot." + name);
    }

    public static InteractionClass<?> interactionClass(Fom fom, String name) {
        return (InteractionClass<?>) find(fom, "HLAinteractionRoot." + name);
    }

    private static HlaClass<?> find(Fom fom, String name) {
        return fom.classes().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(
                        () -> new IllegalArgumentException(
                                "SpaceFOM needs the class " + name + ", which " + fom
                                        + " lacks. Generate it from SISO's modules, and make sure that includes and excludes keep it."));
    }

    public static <M extends Member<?>> M member(HlaClass<M> type, String name) {
        return type.members().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "SpaceFOM needs the member " + type + "." + name + ", which the FOM lacks."));
    }

    /** The bytes of an attribute that has a value, to be read as little-endian. */
    public static <V> ByteBuffer read(HlaObject object, Attribute<?, V> attribute) {
        return ByteBuffer.wrap(attribute.codec().encode(object.value(attribute)))
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    public static <V> ByteBuffer read(Interaction interaction, Parameter<?, V> parameter) {
        return ByteBuffer.wrap(parameter.codec().encode(interaction.value(parameter)))
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    public static <V> void write(ObjectUpdater object, Attribute<?, V> attribute, ByteBuffer bytes) {
        object.put(attribute, attribute.codec().decode(whole(bytes)));
    }

    /** An interaction of a class with one parameter. */
    public static <T extends Interaction, V> T interaction(
            InteractionClass<T> type, Parameter<?, V> parameter, ByteBuffer bytes) {
        ParameterValues values = new ParameterValues(type);
        values.put(parameter, parameter.codec().decode(whole(bytes)));
        return values.toInteraction(type);
    }

    private static byte[] whole(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.capacity()];
        buffer.get(0, bytes);
        return bytes;
    }

    public static ByteBuffer littleEndian(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    public static ByteBuffer unicode(String text) {
        return ByteBuffer.allocate(Integer.BYTES + CHARACTER * text.length())
                .putInt(text.length())
                .put(text.getBytes(StandardCharsets.UTF_16BE));
    }

    public static String unicode(ByteBuffer bytes) {
        return StandardCharsets.UTF_16BE.decode(bytes.position(Integer.BYTES)).toString();
    }
}
