package org.fomsmith.it.contract;

import org.fomsmith.it.support.TestedRti;

class UnkindContractIT extends EmbeddedContractIT {
    @Override
    TestedRti rti() {
        return TestedRti.UNKIND;
    }
}
