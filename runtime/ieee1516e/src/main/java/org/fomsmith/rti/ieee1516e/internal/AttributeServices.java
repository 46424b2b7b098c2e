package org.fomsmith.rti.ieee1516e.internal;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.AttributeAcquisitionWasNotRequested;
import hla.rti1516e.exceptions.AttributeAlreadyOwned;
import hla.rti1516e.exceptions.ObjectInstanceNotKnown;
import hla.rti1516e.exceptions.RTIexception;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.fomsmith.runtime.rti.RtiException;

/** Requests for values, and changes of ownership. A service on an object that the RTI has just removed does nothing. */
final class AttributeServices {
    private static final byte[] NO_TAG = {};

    private final Vendor vendor;
    private final RTIambassador rti;
    private final Knowledge known;
    private final Answers answers;

    AttributeServices(Vendor vendor, Knowledge known, Answers answers) {
        this.vendor = vendor;
        this.rti = vendor.rti;
        this.known = known;
        this.answers = answers;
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
            answers.take();
        }
        if (known.knows(object)) {
            rti.attributeOwnershipAcquisition(object.handle, Handles.of(rti, object.type, attributes), NO_TAG);
            object.acquiring.or(attributes);
        }
    }

    /** Until the RTI has answered, the attributes cannot be unpublished nor the object forgotten, so this waits for that. */
    void cancelAcquisition(KnownObject object, BitSet attributes) throws RTIexception {
        BitSet pending = (BitSet) attributes.clone();
        pending.and(object.acquiring);
        // One by one, as a refusal for one attribute would leave the others asked for.
        for (int attribute : pending.stream().toArray()) {
            if (known.knows(object)) {
                cancel(object, attribute);
            }
            object.acquiring.clear(attribute);
        }
        if (!object.cancelling.isEmpty()) {
            awaitCancellation(object);
        }
    }

    /** This is part of closing, which must go on whatever becomes of the wait. If it was needed, the RTI refuses the next call. */
    private void awaitCancellation(KnownObject object) throws RTIexception {
        boolean interrupted = Thread.interrupted();
        try {
            answers.await(
                    "withdraw a request for attributes of \"" + object.name() + "\"",
                    () -> object.cancelling.isEmpty() || !known.knows(object));
        } catch (RtiException e) {
            LOG.log(System.Logger.Level.WARNING, e.getMessage());
        } finally {
            object.cancelling.clear();
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void cancel(KnownObject object, int attribute) throws RTIexception {
        BitSet one = new BitSet();
        one.set(attribute);
        try {
            rti.cancelAttributeOwnershipAcquisition(object.handle, Handles.of(rti, object.type, one));
            object.cancelling.set(attribute, !vendor.decidesOwnershipLocally());
        } catch (AttributeAlreadyOwned | AttributeAcquisitionWasNotRequested | ObjectInstanceNotKnown overtaken) {
            // A grant, a denial or a removal is on its way. The runtime gives up what it is granted and no longer
            // wants.
        }
    }

    void cancelAllAcquisitions() throws RTIexception {
        for (KnownObject object : List.copyOf(known.objects.values())) {
            cancelAcquisition(object, object.acquiring);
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
