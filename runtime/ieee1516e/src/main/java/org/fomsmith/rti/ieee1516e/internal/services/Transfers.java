package org.fomsmith.rti.ieee1516e.internal.services;

import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.exceptions.RTIexception;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Service;

/** The three services that move attributes between federates. Their answers come as the standard's callbacks. */
public interface Transfers {
    void acquire(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception;

    void cancelAcquisition(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception;

    void divest(ObjectInstanceHandle object, AttributeHandleSet attributes) throws RTIexception;

    /** Takes the RTI's callbacks for a poll, and with them the answers to these services. */
    default void poll(Service<?> takeCallbacks) throws RTIexception {
        takeCallbacks.call();
    }
}
