package org.fomsmith.rti.hla.internal.portico;

import java.util.List;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.value.Bytes;

/**
 * One of Portico's messages about ownership, with its handles as numbers.
 *
 * @param target {@link #NOBODY} in all that Portico itself sends, so a target also tells that the sender is a Fomsmith federate
 */
record PorticoOwnershipMessage(Kind kind, int source, int target, int object, List<Integer> attributes, Bytes tag) {
    /** Portico's null handle, which as an owner means that an attribute is free. */
    static final int NOBODY = -1;

    /** What a message says. */
    enum Kind {
        /** The source asks the owner for the attributes. The target is the federate that it takes for the owner. */
        REQUEST,
        /** As a request, but it lapses with the owner's offer. */
        BID,
        /** The owner offers the attributes. */
        OFFER,
        /** The owner turns the target's request down. */
        DENY,
        /** The source means to take free attributes. */
        CLAIM,
        /** The source withdraws its request or claim. */
        CANCEL,
        /** The owner tells a plain federate that its cancellation has arrived. */
        CONFIRM_CANCEL,
        /** The owner gives the attributes to the target. */
        RELEASE,
        /** The owner gives the attributes up to nobody. */
        DIVEST,
        /** The source has taken attributes that were released to it. */
        TAKEN,
        /** The source has taken attributes that were free, or says that it keeps them. */
        CLAIMED,
        /** The source has left the federation. There is no object. */
        LEFT
    }

    boolean isFromPlainFederate() {
        return target == NOBODY;
    }

    /**
     * The owner of an attribute after this message. Messages of different senders can overtake each other, so an owner's word counts only
     * while it is taken for the owner.
     */
    int ownerAfter(int before) {
        return switch (kind) {
            case TAKEN, CLAIMED -> source;
            case RELEASE, DIVEST -> before != source ? before : kind == Kind.RELEASE ? target : NOBODY;
            default -> before;
        };
    }

    void save(SaveOutput out) {
        out.writeEnum(kind);
        List.of(source, target, object).forEach(out::writeInt);
        out.writeAll(attributes, out::writeInt);
        out.writeTag(tag);
    }

    static PorticoOwnershipMessage read(SaveInput in) {
        return new PorticoOwnershipMessage(
                in.readEnum(Kind.class),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                in.readAll(in::readInt),
                in.readTag());
    }
}
