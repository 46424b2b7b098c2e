package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.AttributeAlreadyOwned;
import hla.rti1516e.exceptions.RTIexception;
import java.util.BitSet;
import java.util.Map;

/** Requests for values, and changes of ownership. A service on an object that the RTI has just removed does nothing. */
final class AttributeServices {
    private static final byte[] NO_TAG = {};

    private final Vendor vendor;
    private final RTIambassador rti;
    private final Knowledge known;
    private final Declarations declarations;

    AttributeServices(Vendor vendor, Knowledge known, Declarations declarations) {
        this.vendor = vendor;
        this.rti = vendor.rti;
        this.known = known;
        this.declarations = declarations;
    }

    void requestUpdate(KnownObject object, BitSet attributes) throws RTIexception {
        if (known.knows(object)) {
            rti.requestAttributeValueUpdate(object.handle, Handles.of(rti, object.type, attributes), NO_TAG);
        }
    }

    void requestClassUpdate(int objectClass, BitSet attributes) throws RTIexception {
        ClassHandles<ObjectClassHandle, AttributeHandle> type = known.objectClasses.get(objectClass);
        rti.requestAttributeValueUpdate(type.handle, Handles.of(rti, type, attributes), NO_TAG);
    }

    void acquire(KnownObject object, BitSet attributes) throws RTIexception {
        if (vendor.decidesOwnershipLocally()) {
            // It first hears of all divestitures that have arrived.
            vendor.evoke(declarations::repair);
        }
        if (known.knows(object)) {
            rti.attributeOwnershipAcquisition(object.handle, Handles.of(rti, object.type, attributes), NO_TAG);
            object.acquiring.or(attributes);
        }
    }

    void cancelAcquisition(KnownObject object, BitSet attributes) throws RTIexception {
        BitSet pending = (BitSet) attributes.clone();
        pending.and(object.acquiring);
        object.acquiring.andNot(pending);
        if (known.knows(object) && !pending.isEmpty()) {
            try {
                rti.cancelAttributeOwnershipAcquisition(object.handle, Handles.of(rti, object.type, pending));
            } catch (AttributeAlreadyOwned grantIsOnItsWay) {
                // The runtime gives up what it is granted and no longer wants.
            }
        }
    }

    void divest(KnownObject object, BitSet attributes) throws RTIexception {
        if (known.knows(object)) {
            rti.unconditionalAttributeOwnershipDivestiture(object.handle, Handles.of(rti, object.type, attributes));
        }
    }

    /** Where a request and a divestiture have crossed, such an RTI leaves the request waiting for an owner that is gone. */
    void repeatCrossedRequests() throws RTIexception {
        for (Map.Entry<KnownObject, BitSet> freed = known.freed.poll(); freed != null; freed = known.freed.poll()) {
            BitSet crossed = freed.getValue();
            crossed.and(freed.getKey().acquiring);
            if (vendor.decidesOwnershipLocally() && !crossed.isEmpty()) {
                cancelAcquisition(freed.getKey(), crossed);
                acquire(freed.getKey(), crossed);
            }
        }
    }
}
