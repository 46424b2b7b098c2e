package org.fomsmith.runtime.internal.mapping;

import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.rti.RtiException;

/** One object under a mapping: its values, and which of the FOM's attributes this federate owns. */
final class MappedObject {
    private final Translator translator;
    private final Correspondence members;
    private final BitSet owned = new BitSet();

    /** The carriers that have been asked for, and not answered yet. */
    private final BitSet unanswered = new BitSet();

    /** The carriers that a peer asked for while the rest of their native attribute was unanswered. */
    private final BitSet askedEarly = new BitSet();

    /** The carriers whose request has been denied, while the rest of their native attribute is unanswered. */
    private final BitSet denied = new BitSet();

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
    private BitSet wholeCarriersOf(BitSet natives) {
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

    void acquire(Rti rti, Instance object, BitSet natives) {
        BitSet carriers = wholeCarriersOf(natives);
        rti.acquire(object, carriers);
        unanswered.or(carriers);
    }

    void cancelAcquisition(Rti rti, Instance object, BitSet natives) {
        BitSet carriers = AttributeSet.common(carriersOf(natives), unanswered);
        if (!carriers.isEmpty()) {
            rti.cancelAcquisition(object, carriers);
        }
    }

    void divest(Rti rti, Instance object, BitSet natives) {
        BitSet carriers = wholeCarriersOf(natives);
        rti.divest(object, carriers);
        owned.andNot(carriers);
    }

    /** Passes a notice on in native attributes. A request for one is answered only when all its carriers are. */
    void translate(Rti rti, Callback.Notice notice, Queue<Callback> to) {
        BitSet carriers = notice.attributes();
        switch (notice.kind()) {
            case ACQUIRED -> owned.or(carriers);
            case DENIED -> denied.or(carriers);
            case CANCELLED -> {}
            default -> {
                if (notice.kind() == Callback.Notice.Kind.RELEASE_REQUESTED) {
                    askedEarly.or(AttributeSet.common(carriers, carriersOf(members.touchedBy(unanswered))));
                }
                add(notice.kind(), notice.object(), members.touchedBy(carriers), to);
                return;
            }
        }
        unanswered.andNot(carriers);
        BitSet answered = members.touchedBy(carriers);
        answered.andNot(members.touchedBy(unanswered));
        conclude(rti, notice.object(), answered, to);
    }

    /** The carriers of a native attribute that was granted only in part are given back. */
    private void conclude(Rti rti, Instance object, BitSet answered, Queue<Callback> to) {
        BitSet acquired = AttributeSet.common(answered, members.coveredBy(owned));
        BitSet failed = (BitSet) answered.clone();
        failed.andNot(acquired);
        BitSet useless = AttributeSet.common(carriersOf(failed), owned);
        if (!useless.isEmpty()) {
            rti.divest(object, useless);
            owned.andNot(useless);
        }
        BitSet refused = AttributeSet.common(failed, members.touchedBy(denied));
        failed.andNot(refused);
        add(Callback.Notice.Kind.ACQUIRED, object, acquired, to);
        add(
                Callback.Notice.Kind.RELEASE_REQUESTED,
                object,
                AttributeSet.common(acquired, members.touchedBy(askedEarly)),
                to);
        add(Callback.Notice.Kind.DENIED, object, refused, to);
        add(Callback.Notice.Kind.CANCELLED, object, failed, to);
        askedEarly.andNot(carriersOf(answered));
        denied.andNot(carriersOf(answered));
    }

    private static void add(Callback.Notice.Kind kind, Instance object, BitSet natives, Queue<Callback> to) {
        if (!natives.isEmpty()) {
            to.add(new Callback.Notice(kind, object, natives));
        }
    }
}
