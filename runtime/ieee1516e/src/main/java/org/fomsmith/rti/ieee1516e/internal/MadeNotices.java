package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.FederateAmbassador;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import java.util.Set;
import org.fomsmith.rti.hla.internal.api.Callbacks;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.runtime.internal.port.Callback;
import org.jspecify.annotations.Nullable;

/** Makes a callback about attributes as the RTI would, for a vendor's strategy that stands in for its services. So the user's listeners hear it too. */
record MadeNotices(RTIambassador rti, FederateAmbassador ambassador) implements Callbacks.Notices {
    @Override
    public void notice(Callback.Notice.Kind kind, Object handle, Set<?> handles, byte @Nullable [] tag) {
        ObjectInstanceHandle object = (ObjectInstanceHandle) handle;
        byte[] bytes = tag == null ? new byte[0] : tag;
        try {
            AttributeHandleSet attributes = Sets.attributes(rti, handles);
            switch (kind) {
                case ACQUIRED -> ambassador.attributeOwnershipAcquisitionNotification(object, attributes, bytes);
                case CANCELLED -> ambassador.confirmAttributeOwnershipAcquisitionCancellation(object, attributes);
                case DENIED -> ambassador.attributeOwnershipUnavailable(object, attributes);
                case RELEASE_REQUESTED -> ambassador.requestAttributeOwnershipRelease(object, attributes, bytes);
                case TAKER_FOUND -> ambassador.requestDivestitureConfirmation(object, attributes);
                case OFFERED -> ambassador.requestAttributeOwnershipAssumption(object, attributes, bytes);
                case UPDATE_REQUESTED -> ambassador.provideAttributeValueUpdate(object, attributes, bytes);
                case IN_SCOPE -> ambassador.attributesInScope(object, attributes);
            }
        } catch (RTIexception e) {
            throw new Refusal(e).toFailure("pass on a change of ownership");
        }
    }
}
