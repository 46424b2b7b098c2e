package org.fomsmith.runtime.internal.port;

import java.util.BitSet;
import java.util.Optional;
import org.fomsmith.runtime.value.Bytes;

/** The services for ownership. The privilege to delete an object has the number after that of its class's last attribute. */
public interface OwnershipPort {
    /** The standard's name for the privilege to delete. */
    String PRIVILEGE = "HLAprivilegeToDeleteObject";

    /** Stands for the owner of the management objects. */
    String THE_RTI = "RTI";

    /** Asks for published attributes. Each is granted as soon as it is free, which may be never. The tag is for their owners. */
    void acquire(Instance object, BitSet attributes, Bytes tag);

    /** Asks for attributes without troubling their owners. Each is granted if it is free or offered, and is denied otherwise. */
    void acquireIfAvailable(Instance object, BitSet attributes);

    /**
     * Withdraws a request, without waiting. Each attribute is answered once: as cancelled, or by a grant or denial that was on its way.
     * Until then it must stay published, and the object must not be forgotten.
     */
    void cancelAcquisition(Instance object, BitSet attributes);

    /** Gives up owned attributes at once, to whoever is waiting for them or else to nobody. That ends an offer of them. */
    void divest(Instance object, BitSet attributes);

    /** As {@link #divest}, for those that a federate is still waiting for, which are the result. No owner hears of a withdrawn request. */
    BitSet divestIfWanted(Instance object, BitSet attributes);

    /** Offers owned attributes to the federates that publish them. They stay owned until {@link #confirmOffer}. */
    void offer(Instance object, BitSet attributes, Bytes tag);

    void cancelOffer(Instance object, BitSet attributes);

    /** Gives offered attributes to their takers, who get the tag. The result is those that still had a taker. The rest stay offered. */
    BitSet confirmOffer(Instance object, BitSet attributes, Bytes tag);

    /** Denies the requests that are waiting for owned attributes. */
    void denyRelease(Instance object, BitSet attributes);

    /** The name of an attribute's owner, which is empty while it has none. This may wait for the RTI. */
    Optional<String> ownerOf(Instance object, int attribute);
}
