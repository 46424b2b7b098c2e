package org.fomsmith.it.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.support.TestedRti;
import org.junit.jupiter.api.Test;

/** Requests for values. */
abstract class RequestContract extends ContractPart {
    RequestContract(TestedRti rti) {
        super(rti);
    }

    @Test
    void aLateJoinerGetsTheStateOfExistingObjects() {
        exercise.join(Dis.FOM).publish(Tank.CLASS).register("T").setMarking("OLD");
        exercise.settle();
        List<String> markings = new ArrayList<>();
        exercise.join(Dis.FOM)
                .subscribe(Tank.CLASS)
                .require(Tank.MARKING)
                .onDiscover(tank -> markings.add(tank.getMarking()));

        exercise.eventually(() -> assertThat(markings).containsExactly("OLD"));
    }
}
