package org.fomsmith.runtime.internal.mapping;

import java.util.BitSet;
import java.util.List;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.rti.RtiException;

/** One object under a mapping: its values, and which of the FOM's attributes this federate owns. */
final class MappedObject {
    private final Translator translator;
    private final Correspondence members;
    private final BitSet owned = new BitSet();

    MappedObject(Translator translator, BitSet owned) {
        this.translator = translator;
        this.members = translator.members();
        this.owned.or(owned);
    }

    Translator translator() {
        return translator;
    }

    BitSet carriersOf(BitSet natives) {
        return members.toFom(natives);
    }

    /** As {@link #carriersOf}, for a change of owner. Native attributes that share a carrier can only change hands together. */
    BitSet wholeCarriersOf(BitSet natives) {
        BitSet carriers = members.toFom(natives);
        BitSet others = members.touchedBy(carriers);
        others.andNot(natives);
        if (!others.isEmpty()) {
            List<? extends Member<?>> all = members.mapping().nativeClass().members();
            throw new RtiException(
                    "In this FOM, " + natives.stream().mapToObj(all::get).toList() + " share an attribute with "
                            + others.stream().mapToObj(all::get).toList() + ", so they can only change owner together");
        }
        return carriers;
    }

    void noteDivested(BitSet carriers) {
        owned.andNot(carriers);
    }

    /** The native attributes that a notice is about. One is acquired only when all its carriers are. */
    BitSet natives(Callback.Notice notice) {
        BitSet natives = members.touchedBy(notice.attributes());
        if (notice.kind() == Callback.Notice.Kind.ACQUIRED) {
            owned.or(notice.attributes());
            natives.and(members.coveredBy(owned));
        }
        return natives;
    }
}
