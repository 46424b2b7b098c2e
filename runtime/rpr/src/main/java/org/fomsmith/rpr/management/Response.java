package org.fomsmith.rpr.management;

/**
 * What an acknowledgement says of a request.
 *
 * @since 1.1
 */
public enum Response {
    /** None of the others. */
    OTHER,
    /** It will be carried out. */
    ABLE_TO_COMPLY,
    /** It will not be carried out. */
    UNABLE_TO_COMPLY,
    /** A person has to act first. */
    PENDING_OPERATOR_ACTION;

    /** Its number in SISO-REF-010. */
    @SuppressWarnings("EnumOrdinal") // The constants are in the standard's order.
    public int number() {
        return ordinal();
    }
}
