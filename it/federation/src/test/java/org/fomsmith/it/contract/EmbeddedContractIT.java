package org.fomsmith.it.contract;

import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.runtime.rti.RtiBackend;

class EmbeddedContractIT extends Contract {
    @Override
    RtiBackend backend() {
        return EmbeddedRti.create();
    }
}
