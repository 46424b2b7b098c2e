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
import org.fomsmith.runtime.rti.RtiException;

/** Requests for values, and changes of ownership. A service on an object that the RTI has just removed does nothing. */
final class AttributeServices {
    private static final byte[] NO_TAG = {};

    private final Transfers transfers;
    private final RTIambassador rti;
    private final Knowledge known;
    private final Answers answers;

    AttributeServices(RTIambassador rti, Transfers transfers, Knowledge known, Answers answers) {
        this.rti = rti;
        this.transfers = transfers;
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
        if (known.knows(object)) {
            transfers.acquire(object.handle, Handles.of(rti, object.type, attributes));
            object.acquiring.or(attributes);
        }
    }

    /** Cancels one attribute at a time, as a refusal for one would leave the others asked for. */
    void cancelAcquisition(KnownObject object, BitSet attributes) throws RTIexception {
        for (int attribute : attributes.stream().filter(object.acquiring::get).toArray()) {
            object.acquiring.clear(attribute);
            if (known.knows(object)) {
                cancel(object, attribute);
            }
        }
    }

    private void cancel(KnownObject object, int attribute) throws RTIexception {
        BitSet one = new BitSet();
        one.set(attribute);
        object.cancelling.set(attribute);
        try {
            transfers.cancelAcquisition(object.handle, Handles.of(rti, object.type, one));
        } catch (AttributeAlreadyOwned | AttributeAcquisitionWasNotRequested | ObjectInstanceNotKnown overtaken) {
            // A grant, a denial or a removal is on its way, and is the answer.
            object.cancelling.clear(attribute);
        }
    }

    /** Withdraws all requests, and waits for the RTI's answers. */
    void cancelAllAcquisitions() throws RTIexception {
        for (KnownObject object : List.copyOf(known.objects.values())) {
            cancelAcquisition(object, object.acquiring);
            if (!object.cancelling.isEmpty()) {
                awaitCancellation(object);
            }
        }
    }

    /** This is part of resigning, which must go on whatever becomes of the wait. If it was needed, the RTI refuses the next call. */
    private void awaitCancellation(KnownObject object) throws RTIexception {
        boolean interrupted = Thread.interrupted();
        try {
            answers.await(
                    "withdraw a request for attributes of \"" + object.name() + "\"",
                    () -> object.cancelling.isEmpty() || !known.knows(object));
        } catch (RtiException e) {
            LOG.log(System.Logger.Level.WARNING, e.getMessage());
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    void divest(KnownObject object, BitSet attributes) throws RTIexception {
        if (known.knows(object)) {
            transfers.divest(object.handle, Handles.of(rti, object.type, attributes));
        }
    }
}
