package org.fomsmith.rpr.value;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fomsmith.rpr.internal.wire.Members;
import org.fomsmith.runtime.codec.Codec;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.model.Parameter;
import org.fomsmith.runtime.motion.Geodetic;
import org.fomsmith.runtime.motion.Rotation;
import org.fomsmith.runtime.motion.Vector3;

/**
 * Converts RPR's generated records to and from a plain Java type. Each method throws an {@code IllegalArgumentException} for a record of another data type.
 *
 * @param <J> the plain type
 * @since 1.1
 */
public final class Conversion<J> {
    private static final Map<String, Integer> LOCATIONS = Map.of("WorldLocationStruct", 24, "LocationStruct", 24);

    /** A position, a velocity, an acceleration, an angular velocity, a relative position or a size. */
    public static final Conversion<Vector3> VECTOR = new Conversion<>(
            with(
                    LOCATIONS,
                    12,
                    "VelocityVectorStruct",
                    "AccelerationVectorStruct",
                    "AngularVelocityVectorStruct",
                    "RelativePositionStruct",
                    "DimensionStruct"),
            Structs::vector,
            Structs::putVector);

    /** A position in the world, as latitude, longitude and height. */
    public static final Conversion<Geodetic> GEODETIC = new Conversion<>(
            LOCATIONS,
            bytes -> Geodetic.of(Structs.vector(bytes)),
            (bytes, place) -> Structs.putVector(bytes, place.position()));

    /** An orientation. */
    public static final Conversion<Rotation> ORIENTATION =
            new Conversion<>(Map.of("OrientationStruct", 12), Structs::orientation, Structs::putOrientation);

    /** A clock time, in steps of 1.7 microseconds. Whole milliseconds come back exactly. */
    public static final Conversion<Instant> CLOCK_TIME =
            new Conversion<>(Map.of("ClockTimeStruct", 8), Structs::clockTime, Structs::putClockTime);

    /** A marking of up to 11 ASCII characters, or an aggregate's of 31. One in an army's code reads as empty. */
    public static final Conversion<String> MARKING = new Conversion<>(
            Map.of("MarkingStruct", 12, "AggregateMarkingStruct", 32), Structs::marking, Structs::putMarking);

    /** An entity's identifier. */
    public static final Conversion<EntityId> ENTITY_ID =
            new Conversion<>(Map.of("EntityIdentifierStruct", 6), Structs::entityId, Structs::putEntityId);

    /** An entity's or a munition's type. */
    public static final Conversion<EntityType> ENTITY_TYPE =
            new Conversion<>(Map.of("EntityTypeStruct", 8), Structs::entityType, Structs::putEntityType);

    /** The bytes that each data type takes, by its name. */
    private final Map<String, Integer> sizes;

    private final Function<ByteBuffer, J> reader;
    private final BiConsumer<ByteBuffer, J> writer;

    private Conversion(Map<String, Integer> sizes, Function<ByteBuffer, J> reader, BiConsumer<ByteBuffer, J> writer) {
        this.sizes = new TreeMap<>(sizes);
        this.reader = reader;
        this.writer = writer;
    }

    private static Map<String, Integer> with(Map<String, Integer> sizes, int size, String... types) {
        Map<String, Integer> all = new HashMap<>(sizes);
        Stream.of(types).forEach(type -> all.put(type, size));
        return all;
    }

    /** An attribute's value, or nothing if it has none. */
    public Optional<J> read(HlaObject object, Attribute<?, ?> attribute) {
        sizeOf(attribute.typeName());
        return Members.read(object, attribute).map(ByteBuffer::wrap).map(reader);
    }

    /** A parameter's value, or nothing if it has none. */
    public Optional<J> read(Interaction interaction, Parameter<?, ?> parameter) {
        sizeOf(parameter.typeName());
        return Members.read(interaction, parameter).map(ByteBuffer::wrap).map(reader);
    }

    /** The plain form of any record, such as a field of another. */
    public <T> J from(Codec<T> codec, T record) {
        sizeOf(codec.toString());
        return reader.apply(ByteBuffer.wrap(codec.encode(record)));
    }

    /** The record that an attribute's or a parameter's setter takes. */
    public <T> T to(Member<T> member, J value) {
        return to(member.codec(), member.typeName(), value);
    }

    /** The record of any codec, such as {@code WorldLocationStruct.CODEC}. */
    public <T> T to(Codec<T> codec, J value) {
        return to(codec, codec.toString(), value);
    }

    private <T> T to(Codec<T> codec, String typeName, J value) {
        ByteBuffer bytes = ByteBuffer.allocate(sizeOf(typeName));
        writer.accept(bytes, requireNonNull(value, "value"));
        return codec.decode(bytes.array());
    }

    private int sizeOf(String typeName) {
        Integer size = sizes.get(typeName);
        if (size == null) {
            throw new IllegalArgumentException(
                    "This conversion is for " + String.join(", ", sizes.keySet()) + ", and not for " + typeName);
        }
        return size;
    }
}
