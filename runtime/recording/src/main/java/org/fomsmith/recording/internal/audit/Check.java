package org.fomsmith.recording.internal.audit;

import java.util.Locale;

/** The kinds of fault that an audit looks for. */
public enum Check {
    UNDECODABLE("bytes do not decode"),
    BYTE_ORDER("numbers make sense only in the other byte order"),
    UNLISTED_ENUMERATOR("an enumerator is not in the FOM"),
    BAD_TIMESTAMP("the tag's timestamp is bad"),
    STUCK_TIMESTAMP("the tag's timestamp is stuck"),
    NO_VALUES("an object never gets values"),
    MISSING_REQUIRED("a required member is missing"),
    IGNORED_REQUEST("an object ignores requests for values"),
    DEAD_RECKONING("motion breaks the dead-reckoning thresholds");

    private final String fault;

    Check(String fault) {
        this.fault = fault;
    }

    /** What is wrong, as a clause. */
    public String fault() {
        return fault;
    }

    /** Its name in reports and options. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
