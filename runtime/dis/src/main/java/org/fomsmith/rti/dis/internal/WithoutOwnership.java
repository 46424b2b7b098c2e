package org.fomsmith.rti.dis.internal;

import java.util.BitSet;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.OwnershipPort;
import org.fomsmith.runtime.value.Bytes;

/** The services for ownership, where an entity stays with whoever has made it. */
interface WithoutOwnership extends OwnershipPort {
    /** The runtime also gives up attributes to keep its publications apart. They keep their last values. */
    @Override
    default void divest(Instance object, BitSet attributes) {}

    @Override
    default void acquire(Instance object, BitSet attributes, Bytes tag) {
        throw Lacking.lacking("transfer of ownership");
    }

    @Override
    default void acquireIfAvailable(Instance object, BitSet attributes) {
        throw Lacking.lacking("transfer of ownership");
    }

    @Override
    default void cancelAcquisition(Instance object, BitSet attributes) {}

    @Override
    default BitSet divestIfWanted(Instance object, BitSet attributes) {
        return new BitSet();
    }

    @Override
    default void offer(Instance object, BitSet attributes, Bytes tag) {
        throw Lacking.lacking("transfer of ownership");
    }

    @Override
    default void cancelOffer(Instance object, BitSet attributes) {}

    @Override
    default BitSet confirmOffer(Instance object, BitSet attributes, Bytes tag) {
        throw Lacking.lacking("transfer of ownership");
    }

    @Override
    default void denyRelease(Instance object, BitSet attributes) {}
}
