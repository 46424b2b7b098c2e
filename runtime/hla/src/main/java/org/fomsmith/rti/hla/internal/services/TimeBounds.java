package org.fomsmith.rti.hla.internal.services;

import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.rti.RtiException;

/** How an RTI tells how far the other federates are in logical time. All times are in nanoseconds, as in {@link TimePort}. */
public interface TimeBounds {
    /** See {@link TimePort#galt}. */
    long galt() throws Refusal;

    /** See {@link TimePort#federationTime}. */
    long federationTime() throws Refusal;

    /** Whether a joiner learns the federation's time only from where the RTI puts a new regulator. This may wait for the RTI. */
    boolean tellsTimeOnlyToRegulators() throws Refusal;

    /** See {@link TimePort#firstSafeStamp}. */
    default long firstSafeStamp() throws Refusal {
        return TimePort.NONE;
    }

    /** See {@link TimePort#keepsOrderOfEqualTimes}. */
    default boolean keepsOrderOfEqualTimes() {
        return false;
    }

    /** Whether a federate gets timestamps only while the RTI takes it to be constrained. */
    default boolean dropsTimestampsUnlessConstrained() {
        return false;
    }

    /** Called once the RTI has constrained a federate that is never going to request time. */
    default void receiveWithoutRequests() {}

    /** Called before each request for time. */
    default void beforeRequest() throws Refusal {}

    /** Refuses as {@link RtiException.Reason#UNSUPPORTED} where a lookahead must be positive. */
    default void checkTakesZeroLookahead() {}

    /**
     * For an RTI whose next-message services do not work: the latest time up to a wanted one that can be requested outright without passing a
     * message. It is {@link TimePort#NONE} where they work.
     */
    default long inPlaceOfNextMessage(long wanted) {
        return TimePort.NONE;
    }
}
