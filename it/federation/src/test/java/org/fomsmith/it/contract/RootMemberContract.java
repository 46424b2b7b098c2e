package org.fomsmith.it.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.it.tasking.Tasking;
import org.fomsmith.it.tasking.interactions.Lift;
import org.fomsmith.it.tasking.objects.Gantry;
import org.fomsmith.runtime.Subscription;
import org.junit.jupiter.api.Test;

/** Members that a FOM adds to the two root classes, as NETN 4 does. */
abstract class RootMemberContract extends ContractPart {
    RootMemberContract(TestedRti rti) {
        super(rti);
    }

    @Test
    void everyObjectHasTheRootsAttributes() {
        exercise.join(Tasking.FOM).publish(Gantry.CLASS).register().setSerial(7);

        Subscription<Gantry> seen =
                exercise.join(Tasking.FOM).subscribe(Gantry.CLASS).require(Gantry.SERIAL);

        exercise.eventually(() -> assertThat(seen).extracting(Gantry::getSerial).containsExactly(7));
    }

    @Test
    void everyInteractionHasTheRootsParameters() {
        List<Lift> heard = new ArrayList<>();
        exercise.join(Tasking.FOM).subscribe(Lift.CLASS, heard::add);

        exercise.join(Tasking.FOM)
                .publish(Lift.CLASS)
                .send(Lift.builder().setSerial(7).build());

        exercise.eventually(() -> assertThat(heard).extracting(Lift::getSerial).containsExactly(7));
    }
}
