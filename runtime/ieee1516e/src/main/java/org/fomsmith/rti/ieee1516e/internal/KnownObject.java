package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import java.util.BitSet;
import org.fomsmith.runtime.internal.port.Instance;

/**
 * An object that this federate has registered or discovered. It has identity, so that an instance which is forgotten and
 * discovered again is another one to the runtime.
 */
final class KnownObject extends Instance {
    /** How this federate came to know it. */
    enum Origin {
        DISCOVERED,
        REGISTERED
    }

    final ObjectInstanceHandle handle;
    final ClassHandles<ObjectClassHandle, AttributeHandle> type;
    final Origin origin;
    /** The attributes that have been asked for and not granted yet. */
    final BitSet acquiring = new BitSet();

    /** The attributes whose request has been withdrawn, until the RTI confirms that or grants them. */
    final BitSet cancelling = new BitSet();

    /** The attributes that a subscription within regions is known to get. */
    final BitSet inScope = new BitSet();

    /** Whether the RTI no longer knows it under this handle. */
    boolean gone;

    private final String name;

    KnownObject(
            ObjectInstanceHandle handle,
            ClassHandles<ObjectClassHandle, AttributeHandle> type,
            String name,
            Origin origin) {
        this.handle = handle;
        this.type = type;
        this.name = name;
        this.origin = origin;
    }

    @Override
    public String name() {
        return name;
    }
}
