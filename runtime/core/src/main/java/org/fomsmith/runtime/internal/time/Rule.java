package org.fomsmith.runtime.internal.time;

/** The ways in which a clock of small steps keeps pace with a federation. */
public enum Rule {
    TRACKING(false, false),
    CONSTRAINED(false, true),
    FOLLOWING(true, true),
    LEADING(true, true),
    LOCKSTEP(true, true);

    private final boolean regulating;
    private final boolean constrained;

    Rule(boolean regulating, boolean constrained) {
        this.regulating = regulating;
        this.constrained = constrained;
    }

    boolean isRegulating() {
        return regulating;
    }

    boolean isConstrained() {
        return constrained;
    }
}
