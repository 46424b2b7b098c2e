package org.fomsmith.runtime.internal.send;

import java.util.BitSet;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.ownership.Share;

/** One publication's share of one object, as the rest of the sending side sees it. */
abstract class Holder extends Share {
    private final Offer<?> offer;
    private final boolean registrar;
    private boolean ended;

    Holder(Offer<?> offer, boolean registrar) {
        this.offer = offer;
        this.registrar = registrar;
    }

    /** Another federate has changed some attributes of the object. */
    abstract void onChanged(BitSet attributes, MessageHeader message);

    final Offer<?> offer() {
        return offer;
    }

    /** Whether its publication registered the object, and so may delete it. */
    final boolean isRegistrar() {
        return registrar;
    }

    final boolean hasEnded() {
        return ended;
    }

    /** The object is gone, or the publication is closed. */
    void end() {
        ended = true;
    }
}
