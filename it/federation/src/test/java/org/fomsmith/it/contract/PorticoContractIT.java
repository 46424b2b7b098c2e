package org.fomsmith.it.contract;

import org.fomsmith.it.support.Backends;
import org.fomsmith.runtime.rti.RtiBackend;

class PorticoContractIT extends Contract {
    @Override
    RtiBackend backend() {
        return Backends.portico();
    }
}
