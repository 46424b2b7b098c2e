package org.fomsmith.rti.dis.internal.pairing;

import edu.nps.moves.dis.ArticulationParameter;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.fomsmith.rpr.internal.parts.Element;
import org.fomsmith.rpr.internal.parts.Rates;
import org.fomsmith.rti.dis.internal.pdu.VariableRecord;
import org.fomsmith.runtime.value.Bytes;

/** Articulated and attached parts, as the records of DIS and as the elements of RPR's array. Other kinds are left out. */
final class PartRecords {
    private static final int MOST = 255;
    private static final int ARTICULATED = 0;
    private static final int ATTACHED = 1;
    private static final int METRIC_BITS = 0x1F;
    /** An attached part's station and type. */
    private static final int STORE = 12;

    private PartRecords() {}

    static <P> Field<P> field(String name, Edition edition, Function<P, List<ArticulationParameter>> place) {
        return new Field<>(
                name,
                pdu -> edition.parts().encode(elementsOf(place.apply(pdu), edition)),
                (pdu, bytes) -> replace(place.apply(pdu), edition.parts().decode(ByteBuffer.wrap(bytes)), edition));
    }

    static void advance(List<ArticulationParameter> records, double seconds, Edition edition) {
        if (seconds != 0) {
            replace(records, Rates.after(elementsOf(records, edition), seconds), edition);
        }
    }

    private static List<Element> elementsOf(List<ArticulationParameter> records, Edition edition) {
        return closingGaps(records.stream()
                        .map(record -> Optional.of(((VariableRecord) record).bytes())
                                .filter(bytes -> bytes.get(0) == ARTICULATED || bytes.get(0) == ATTACHED))
                        .toList())
                .stream()
                .map(bytes -> bytes.get(0) == ATTACHED ? attached(bytes, edition) : articulated(bytes))
                .toList();
    }

    /** DIS adds the metric to the part's number. */
    private static Element articulated(ByteBuffer record) {
        long type = Integer.toUnsignedLong(record.getInt(4));
        return new Element.Articulation(
                Byte.toUnsignedInt(record.get(1)),
                record.getChar(2),
                type - (type & METRIC_BITS),
                type & METRIC_BITS,
                record.getFloat(8));
    }

    private static Element attached(ByteBuffer record, Edition edition) {
        int start = edition.pick(0, 8);
        ByteBuffer element = edition == Edition.RPR_2
                ? ByteBuffer.allocate(20).putInt(4, ATTACHED)
                : ByteBuffer.allocate(24).put(0, (byte) ATTACHED).putInt(4, VariableRecord.SIZE);
        element.put(start, record.get(1))
                .putShort(start + 2, record.getShort(2))
                .put(element.capacity() - STORE, record, 4, STORE);
        return new Element.Other(Bytes.copyOf(element.array()));
    }

    private static void replace(List<ArticulationParameter> records, List<Element> elements, Edition edition) {
        List<VariableRecord> made =
                closingGaps(elements.stream()
                                .map(element -> recordOf(element, edition))
                                .toList())
                        .stream()
                        .map(VariableRecord::new)
                        .toList();
        if (made.size() > MOST) {
            throw new IllegalArgumentException("it has " + made.size() + " parts, and a PDU holds " + MOST);
        }
        records.clear();
        records.addAll(made);
    }

    private static Optional<ByteBuffer> recordOf(Element element, Edition edition) {
        ByteBuffer record = ByteBuffer.allocate(VariableRecord.SIZE);
        if (element instanceof Element.Articulation part) {
            return Optional.of(record.put(1, (byte) part.changes())
                    .putShort(2, (short) part.attachedTo())
                    .putInt(4, (int) (part.part() + part.metric()))
                    .putFloat(8, part.value()));
        }
        ByteBuffer bytes = ByteBuffer.wrap(((Element.Other) element).bytes().toArray());
        int start = edition.pick(0, 8);
        return edition.pick(bytes.getInt(4), (int) bytes.get(0)) != ATTACHED
                ? Optional.empty()
                : Optional.of(record.put(0, (byte) ATTACHED)
                        .put(1, bytes.get(start))
                        .putShort(2, bytes.getShort(start + 2))
                        .put(4, bytes, bytes.capacity() - STORE, STORE));
    }

    /** A part names its carrier by position, which changes where a record before that is left out. */
    private static List<ByteBuffer> closingGaps(List<Optional<ByteBuffer>> records) {
        int[] positions = new int[records.size() + 1];
        List<ByteBuffer> kept = new ArrayList<>();
        for (int i = 0; i < records.size(); i++) {
            records.get(i).ifPresent(kept::add);
            positions[i + 1] = records.get(i).isPresent() ? kept.size() : 0;
        }
        kept.stream()
                .filter(record -> record.getChar(2) < positions.length)
                .forEach(record -> record.putShort(2, (short) positions[record.getChar(2)]));
        return kept;
    }
}
