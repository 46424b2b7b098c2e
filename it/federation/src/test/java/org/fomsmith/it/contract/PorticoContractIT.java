package org.fomsmith.it.contract;

import org.fomsmith.it.support.Backends;
import org.fomsmith.runtime.rti.Backend;

class PorticoContractIT extends Contract {
    @Override
    Backend backend() {
        return Backends.portico();
    }
}
