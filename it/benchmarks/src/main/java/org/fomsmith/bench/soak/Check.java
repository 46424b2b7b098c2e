package org.fomsmith.bench.soak;

/** Ends the soak where something does not hold. */
final class Check {
    private Check() {}

    static void that(boolean holds, String failure) {
        if (!holds) {
            throw new AssertionError(failure);
        }
    }
}
