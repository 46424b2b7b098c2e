package org.fomsmith.runtime.internal.send;

import java.util.BitSet;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.ownership.Share;
import org.fomsmith.runtime.model.HlaObject;

/** One publication's share of one object, as the rest of the sending side sees it. */
abstract class Holder extends Share {
    private final Offer<?> offer;

    private boolean ended;

    Holder(Offer<?> offer) {
        this.offer = offer;
    }

    /** Another federate has changed some attributes of the object. */
    abstract void onChanged(BitSet attributes, MessageHeader message);

    /** What the user has of it. */
    abstract HlaObject updater();

    final Offer<?> offer() {
        return offer;
    }

    final boolean mayDelete() {
        return owns(AttributeSet.privilegeIn(offer.objectClass()));
    }

    final boolean hasEnded() {
        return ended;
    }

    /** The object is gone, or the publication is closed. */
    void end() {
        ended = true;
    }
}
