package org.fomsmith.rti.ieee1516e.internal.callbacks;

import hla.rti1516e.exceptions.RTIexception;

/** A call on the RTI. */
public interface Service<T> {
    T call() throws RTIexception;
}
