package org.fomsmith.it.contract;

import org.fomsmith.it.support.ForAnyRti;
import org.fomsmith.it.support.TestedRti;
import org.junit.jupiter.api.Nested;

@ForAnyRti
class OtherRtiContractIT extends Contract {
    @Override
    TestedRti rti() {
        return TestedRti.OTHER;
    }

    @Nested
    class Regions extends RegionContract {
        Regions() {
            super(rti());
        }
    }
}
