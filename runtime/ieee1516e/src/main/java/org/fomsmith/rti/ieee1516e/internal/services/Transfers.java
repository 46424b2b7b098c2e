package org.fomsmith.rti.ieee1516e.internal.services;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.exceptions.RTIexception;
import java.util.Set;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Service;
import org.fomsmith.runtime.internal.port.OwnershipPort;

/** The services that move attributes between federates, as {@link OwnershipPort} has them. Their answers come as the standard's callbacks. */
public interface Transfers {
    void acquire(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) throws RTIexception;

    void acquireIfAvailable(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception;

    void cancelAcquisition(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception;

    void divest(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception;

    /** The result is the attributes that somebody was waiting for. The rest stay owned. */
    Set<AttributeHandle> divestIfWanted(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception;

    void offer(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag) throws RTIexception;

    void cancelOffer(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception;

    /** The result is the attributes that still had a taker. */
    Set<AttributeHandle> confirmOffer(ObjectInstanceHandle object, AttributeHandleSet attributes, byte[] tag)
            throws RTIexception;

    void denyRelease(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception;

    /** Whether the RTI itself keeps the requests, and so refuses to unpublish an attribute while one is unanswered. */
    default boolean areTheRtisOwn() {
        return true;
    }

    /** Takes the RTI's callbacks for a poll, and with them the answers to these services. */
    default void poll(Service<?> takeCallbacks) throws RTIexception {
        takeCallbacks.call();
    }
}
