package org.fomsmith.it.support;

import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.runtime.rti.Backend;

/** The RTIs that a test with federates runs on. */
public enum TestedRti {
    EMBEDDED,
    PORTICO;

    public Backend backend() {
        return this == EMBEDDED ? new EmbeddedRti() : Backends.portico();
    }
}
