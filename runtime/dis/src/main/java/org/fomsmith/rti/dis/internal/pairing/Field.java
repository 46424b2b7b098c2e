package org.fomsmith.rti.dis.internal.pairing;

import edu.nps.moves.dis.EntityID;
import edu.nps.moves.dis.EntityType;
import edu.nps.moves.dis.Vector3Double;
import edu.nps.moves.dis.Vector3Float;
import java.math.BigInteger;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.fomsmith.rpr.internal.wire.Members;
import org.fomsmith.runtime.rti.RtiException;

/** A member of RPR, and its place in a PDU. Values are in RPR's bytes. */
public record Field<P>(String name, Function<P, byte[]> reader, BiConsumer<P, byte[]> writer) {
    /** A record that has the same bytes in both. */
    static <P, R> Field<P> same(
            String name,
            int size,
            Function<P, R> place,
            BiConsumer<R, ByteBuffer> marshal,
            BiConsumer<R, ByteBuffer> unmarshal) {
        return new Field<>(
                name,
                pdu -> {
                    ByteBuffer bytes = ByteBuffer.allocate(size);
                    marshal.accept(place.apply(pdu), bytes);
                    return bytes.array();
                },
                (pdu, bytes) -> unmarshal.accept(place.apply(pdu), ByteBuffer.wrap(bytes)));
    }

    static <P> Field<P> id(String name, Function<P, EntityID> place) {
        return same(name, 6, place, EntityID::marshal, EntityID::unmarshal);
    }

    static <P> Field<P> type(String name, Function<P, EntityType> place) {
        return same(name, 8, place, EntityType::marshal, EntityType::unmarshal);
    }

    static <P> Field<P> vector(String name, Function<P, Vector3Float> place) {
        return same(name, 12, place, Vector3Float::marshal, Vector3Float::unmarshal);
    }

    static <P> Field<P> location(String name, Function<P, Vector3Double> place) {
        return same(name, 24, place, Vector3Double::marshal, Vector3Double::unmarshal);
    }

    /** An unsigned number of some bytes. */
    static <P> Field<P> number(String name, int size, ToLongFunction<P> getter, ObjLongConsumer<P> setter) {
        return new Field<>(
                name,
                pdu -> Arrays.copyOfRange(Members.int32(getter.applyAsLong(pdu)), Integer.BYTES - size, Integer.BYTES),
                (pdu, bytes) -> setter.accept(pdu, new BigInteger(1, bytes, 0, size).longValue()));
    }

    static <P> Field<P> real(String name, Function<P, Float> getter, BiConsumer<P, Float> setter) {
        return number(
                name,
                Float.BYTES,
                pdu -> Float.floatToRawIntBits(getter.apply(pdu)),
                (pdu, bits) -> setter.accept(pdu, Float.intBitsToFloat((int) bits)));
    }

    /** Some bits of a word. */
    static <P> Field<P> bits(
            String name, int size, int first, int count, ToLongFunction<P> getter, ObjLongConsumer<P> setter) {
        long mask = (1L << count) - 1;
        return number(
                name,
                size,
                pdu -> (getter.applyAsLong(pdu) >>> first) & mask,
                (pdu, value) ->
                        setter.accept(pdu, (getter.applyAsLong(pdu) & ~(mask << first)) | ((value & mask) << first)));
    }

    static <P> Map<String, Field<P>> byName(List<Field<P>> fields) {
        return fields.stream().collect(Collectors.toUnmodifiableMap(Field::name, field -> field));
    }

    public byte[] read(P pdu) {
        return reader.apply(pdu);
    }

    /** Bytes that a tool passes on unread may be anything. */
    public void write(P pdu, byte[] bytes) {
        try {
            writer.accept(pdu, bytes);
        } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
            throw new RtiException(
                    "DIS cannot carry this value of " + name + ": "
                            + (e instanceof IllegalArgumentException ? e.getMessage() : "its bytes are not RPR's"),
                    e);
        }
    }
}
