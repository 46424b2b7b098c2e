package org.fomsmith.runtime.internal.receive;

import java.util.BitSet;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.port.Instance;
import org.jspecify.annotations.Nullable;

/** What the receiving side must know of this federate's publications, and must tell them. */
public interface OwnShares {
    /** The object behind a handle, if a publication has an updater of it. */
    @Nullable
    ObjectState find(Instance instance);

    /** The attributes of an object that this federate owns, as a copy. */
    BitSet owned(ObjectState object);

    /**
     * Whether another federate's update of an attribute is to be ignored, as this one has taken it over and set it since. It then sends its
     * own value again, for the peers that get the two in the same order.
     */
    boolean overrule(ObjectState object, int attribute);

    /** Another federate has changed some attributes of an object that has an updater. */
    void onChanged(ObjectState object, BitSet attributes, MessageHeader message);

    /** A discovered object that has an updater is gone. */
    void onRemoved(ObjectState object);
}
