package org.fomsmith.runtime.internal.mapping;

import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;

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
    BitSet wholeCarriersOf(BitSet natives) {
        BitSet carriers = members.toFom(natives);
        BitSet others = members.touchedBy(carriers);
        others.andNot(natives);
        if (!others.isEmpty()) {
            ObjectClass<?, ?> type = (ObjectClass<?, ?>) members.mapping().nativeClass();
            throw new RtiException("In this FOM, " + new AttributeSet(type, natives) + " share an attribute with "
                    + new AttributeSet(type, others) + ", so they can only change owner together");
        }
        return carriers;
    }

    void acquire(BitSet natives, Consumer<BitSet> service) {
        BitSet carriers = wholeCarriersOf(natives);
        service.accept(carriers);
        unanswered.or(carriers);
    }

    /** A native attribute of which a taker has got only some carriers is given up whole. */
    BitSet confirmOffer(Rti rti, Instance object, BitSet natives, Bytes tag) {
        return afterTaking(rti, object, rti.confirmOffer(object, carriersOf(natives), tag));
    }

    BitSet divestIfWanted(Rti rti, Instance object, BitSet natives) {
        return afterTaking(rti, object, rti.divestIfWanted(object, wholeCarriersOf(natives)));
    }

    private BitSet afterTaking(Rti rti, Instance object, BitSet taken) {
        owned.andNot(taken);
        BitSet gone = members.touchedBy(taken);
        BitSet rest = AttributeSet.common(carriersOf(gone), owned);
        if (!rest.isEmpty()) {
            rti.divest(object, rest);
            owned.andNot(rest);
        }
        return gone;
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
            case OFFERED -> {
                add(notice.kind(), notice, members.coveredBy(carriers), to);
                return;
            }
            default -> {
                if (notice.kind() == Callback.Notice.Kind.RELEASE_REQUESTED) {
                    askedEarly.or(AttributeSet.common(carriers, carriersOf(members.touchedBy(unanswered))));
                }
                add(notice.kind(), notice, members.touchedBy(carriers), to);
                return;
            }
        }
        unanswered.andNot(carriers);
        BitSet answered = members.touchedBy(carriers);
        answered.andNot(members.touchedBy(unanswered));
        conclude(rti, notice, answered, to);
    }

    /** The carriers of a native attribute that was granted only in part are given back. */
    private void conclude(Rti rti, Callback.Notice last, BitSet answered, Queue<Callback> to) {
        BitSet acquired = AttributeSet.common(answered, members.coveredBy(owned));
        BitSet failed = (BitSet) answered.clone();
        failed.andNot(acquired);
        BitSet useless = AttributeSet.common(carriersOf(failed), owned);
        if (!useless.isEmpty()) {
            rti.divest(last.object(), useless);
            owned.andNot(useless);
        }
        BitSet refused = AttributeSet.common(failed, members.touchedBy(denied));
        failed.andNot(refused);
        add(Callback.Notice.Kind.ACQUIRED, last, acquired, to);
        add(
                Callback.Notice.Kind.RELEASE_REQUESTED,
                last,
                AttributeSet.common(acquired, members.touchedBy(askedEarly)),
                to);
        add(Callback.Notice.Kind.DENIED, last, refused, to);
        add(Callback.Notice.Kind.CANCELLED, last, failed, to);
        askedEarly.andNot(carriersOf(answered));
        denied.andNot(carriersOf(answered));
    }

    private static void add(Callback.Notice.Kind kind, Callback.Notice cause, BitSet natives, Queue<Callback> to) {
        if (!natives.isEmpty()) {
            to.add(new Callback.Notice(
                    kind, cause.object(), natives, kind == cause.kind() ? cause.tag() : Bytes.EMPTY));
        }
    }

    void save(SaveOutput out) {
        translator.save(out);
        List.of(owned, unanswered, askedEarly, denied).forEach(out::writeBits);
    }

    void restore(SaveInput in) {
        translator.restore(in);
        List.of(owned, unanswered, askedEarly, denied).forEach(in::readInto);
    }
}
