package org.fomsmith.it.contract;

import org.fomsmith.it.support.TestedRti;
import org.junit.jupiter.api.Nested;

class PorticoContractIT extends Contract {
    @Override
    TestedRti rti() {
        return TestedRti.PORTICO;
    }

    @Nested
    class Regions extends UnfilteredRegionContract {
        Regions() {
            super(rti());
        }
    }
}
