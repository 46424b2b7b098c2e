package org.fomsmith.rti.hla.internal.api;

import java.util.Optional;

/** The time services. A time or an interval is a Double of seconds, or a Long of the federation's units. */
public interface TimeApi {
    String FLOAT_TIME = "HLAfloat64Time";
    String INTEGER_TIME = "HLAinteger64Time";

    /** One of the two names above, or that of another type. */
    String typeName() throws Refusal;

    void enableRegulation(Number lookahead) throws Refusal;

    void disableRegulation() throws Refusal;

    /** Messages without a timestamp go on arriving at any time. */
    void enableConstraint() throws Refusal;

    /** With the services that end in Available, the federate may still send for the granted time. */
    void requestTime(Number time, boolean available) throws Refusal;

    void requestNextMessage(Number time, boolean available) throws Refusal;

    /** Empty where nobody else regulates. */
    Optional<Number> galt() throws Refusal;
}
