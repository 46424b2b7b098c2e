package org.fomsmith.runtime;

import org.fomsmith.runtime.internal.port.Rti;

/** What all parts of one Ambassador share. */
record Session(Federation federation, Dispatcher dispatcher, Tags tags) {
    Rti rti() {
        return federation.rti();
    }
}
