package org.fomsmith.it.contract;

import org.fomsmith.it.support.TestedRti;
import org.junit.jupiter.api.Nested;

class Portico13ContractIT extends Contract {
    @Override
    TestedRti rti() {
        return TestedRti.PORTICO_13;
    }

    @Nested
    class Regions extends RegionContract {
        Regions() {
            super(rti());
        }
    }
}
