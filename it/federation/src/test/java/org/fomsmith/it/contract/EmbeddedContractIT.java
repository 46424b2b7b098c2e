package org.fomsmith.it.contract;

import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.runtime.rti.Backend;

class EmbeddedContractIT extends Contract {
    @Override
    Backend backend() {
        return new EmbeddedRti();
    }
}
