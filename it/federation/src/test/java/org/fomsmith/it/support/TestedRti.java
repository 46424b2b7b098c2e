package org.fomsmith.it.support;

import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.runtime.rti.RtiBackend;

/** The RTIs that a test with federates runs on. */
public enum TestedRti {
    EMBEDDED,
    PORTICO;

    public RtiBackend backend() {
        return this == EMBEDDED ? EmbeddedRti.create() : Backends.portico();
    }
}
