package org.fomsmith.rti.dis.internal.pdu;

import static java.util.Objects.requireNonNull;

import edu.nps.moves.dis.AcknowledgePdu;
import edu.nps.moves.dis.ArticulationParameter;
import edu.nps.moves.dis.CollisionPdu;
import edu.nps.moves.dis.DetonationPdu;
import edu.nps.moves.dis.EntityStatePdu;
import edu.nps.moves.dis.FirePdu;
import edu.nps.moves.dis.Pdu;
import edu.nps.moves.dis.StartResumePdu;
import edu.nps.moves.dis.StopFreezePdu;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Reads and writes the PDUs that are carried. Versions 5 to 7 have one layout for them. */
public final class Pdus {
    private static final int HEADER = 12;
    private static final int OLDEST = 5;
    private static final int NEWEST = 7;
    private static final int TYPE_AT = 2;
    private static final int LENGTH_AT = 8;
    private static final int STATUS_AT = 10;
    /** Where the count of variable records is in an Entity State, and in a Detonation. */
    private static final int STATES_COUNT_AT = 19;

    private static final int DETONATIONS_COUNT_AT = 101;

    private static final Map<Integer, Supplier<Pdu>> TYPES = Map.of(
            1,
            EntityStatePdu::new,
            2,
            FirePdu::new,
            3,
            DetonationPdu::new,
            4,
            CollisionPdu::new,
            13,
            StartResumePdu::new,
            14,
            StopFreezePdu::new,
            15,
            AcknowledgePdu::new);

    private Pdus() {}

    /** Passes on the PDUs of one exercise that are in a datagram. The others are counted. */
    public static void split(ByteBuffer datagram, int exercise, Tally tally, Consumer<Pdu> reader) {
        while (datagram.hasRemaining()) {
            ByteBuffer rest = datagram.slice();
            int version = rest.get(0);
            if (version == 0 && datagram.position() > 0) {
                // Version 7 pads each PDU of a bundle.
                datagram.get();
                continue;
            }
            // Some senders leave the length at zero.
            int length =
                    rest.limit() < HEADER ? 0 : rest.getChar(LENGTH_AT) == 0 ? rest.limit() : rest.getChar(LENGTH_AT);
            if (version < 1 || version > NEWEST || length < HEADER || length > rest.limit()) {
                tally.count(Tally.Kind.MALFORMED);
                return;
            }
            byte[] bytes = new byte[length];
            datagram.get(bytes);
            take(bytes, exercise, tally).ifPresent(reader);
        }
    }

    private static Optional<Pdu> take(byte[] bytes, int exercise, Tally tally) {
        int type = Byte.toUnsignedInt(bytes[TYPE_AT]);
        if (Byte.toUnsignedInt(bytes[1]) != exercise) {
            tally.count(Tally.Kind.OF_OTHER_EXERCISES);
        } else if (bytes[0] < OLDEST || !TYPES.containsKey(type) || hasOtherDescriptor(bytes)) {
            tally.countUnsupported(type);
        } else {
            try {
                return Optional.of(read(bytes));
            } catch (BufferUnderflowException | IndexOutOfBoundsException cut) {
                tally.count(Tally.Kind.MALFORMED);
            }
        }
        return Optional.empty();
    }

    /** In version 7, bits of the status say that a Fire or a Detonation is of an expendable or an explosion. */
    private static boolean hasOtherDescriptor(byte[] bytes) {
        int bits = switch (bytes[TYPE_AT]) {
            case 2 -> 0x10;
            case 3 -> 0x30;
            default -> 0;
        };
        return bytes[0] == NEWEST && (bytes[STATUS_AT] & bits) != 0;
    }

    /** The type must be one that is carried. */
    public static Pdu read(byte[] bytes) {
        Pdu pdu = requireNonNull(TYPES.get((int) bytes[TYPE_AT])).get();
        ByteBuffer buffer = ByteBuffer.wrap(bytes.clone());
        if (pdu instanceof EntityStatePdu state) {
            readWithRecords(pdu, buffer, STATES_COUNT_AT, state.getArticulationParameters());
        } else if (pdu instanceof DetonationPdu detonation) {
            readWithRecords(pdu, buffer, DETONATIONS_COUNT_AT, detonation.getArticulationParameters());
        } else {
            pdu.unmarshal(buffer);
        }
        return pdu;
    }

    private static void readWithRecords(Pdu pdu, ByteBuffer buffer, int countAt, List<ArticulationParameter> records) {
        int count = Byte.toUnsignedInt(buffer.get(countAt));
        pdu.unmarshal(buffer.put(countAt, (byte) 0));

        for (int i = 0; i < count; i++) {

            records.add(new VariableRecord(buffer));
        }
    }

    public static byte[] write(Pdu pdu) {
        ByteBuffer bytes = ByteBuffer.allocate(pdu.getMarshalledSize());
        pdu.marshal(bytes);
        return bytes.array();
    }
}
