package org.fomsmith.rti.dis.internal.pairing;

import edu.nps.moves.dis.EntityID;
import edu.nps.moves.dis.Pdu;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** An interaction class, and the PDU that carries it. */
public record EventKind<P extends Pdu>(
        String className, Supplier<P> maker, Map<String, Field<P>> fields, Function<P, EntityID> origin) {
    EventKind(String className, Supplier<P> maker, Function<P, EntityID> origin, List<Field<P>> fields) {
        this("HLAinteractionRoot." + className, maker, Field.byName(fields), origin);
    }
}
