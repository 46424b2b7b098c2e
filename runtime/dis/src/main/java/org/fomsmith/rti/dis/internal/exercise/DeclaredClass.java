package org.fomsmith.rti.dis.internal.exercise;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fomsmith.rti.dis.internal.pairing.Field;
import org.fomsmith.runtime.internal.port.MemberValues;

/** A class as the runtime has numbered it. */
public record DeclaredClass(int number, String name, List<String> members) {
    /** The values of some members, as far as a PDU has them. */
    <P> MemberValues read(P pdu, Map<String, Field<P>> fields, BitSet wanted) {
        MemberValues values = new MemberValues(wanted.cardinality());
        wanted.stream()
                .forEach(member -> Optional.ofNullable(fields.get(members.get(member)))
                        .ifPresent(field -> values.add(member, field.read(pdu))));
        return values;
    }

    BitSet all() {
        BitSet all = new BitSet();
        all.set(0, members.size());
        return all;
    }
}
