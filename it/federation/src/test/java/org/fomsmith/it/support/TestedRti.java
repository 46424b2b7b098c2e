package org.fomsmith.it.support;

import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.runtime.rti.RtiBackend;

/** The RTIs that a test with federates runs on. */
public enum TestedRti {
    EMBEDDED,
    /** The embedded RTI, delaying and reordering callbacks. */
    UNKIND,
    PORTICO;

    /** The most ticks by which the unkind RTI delays a callback. */
    public static final int LONGEST_DELAY = 3;

    public RtiBackend backend() {
        return backend(Long.getLong("unkind.seed", 1));
    }

    public RtiBackend backend(long seed) {
        if (this == PORTICO) {
            return Backends.portico();
        }
        EmbeddedRti rti = EmbeddedRti.create();
        if (this == UNKIND) {
            rti.delayCallbacks(LONGEST_DELAY, seed);
        }
        return rti;
    }
}
