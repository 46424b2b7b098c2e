package org.fomsmith.rti.hla.internal.api;

/** A call on the RTI. */
public interface Service<T> {
    T call() throws Refusal;
}
