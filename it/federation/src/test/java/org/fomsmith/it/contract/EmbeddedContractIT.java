package org.fomsmith.it.contract;

import org.fomsmith.it.support.TestedRti;
import org.junit.jupiter.api.Nested;

class EmbeddedContractIT extends Contract {
    @Override
    TestedRti rti() {
        return TestedRti.EMBEDDED;
    }

    @Nested
    class Regions extends RegionContract {
        Regions() {
            super(rti());
        }
    }
}
