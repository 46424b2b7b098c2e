package org.fomsmith.it.liveness;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.support.Warnings;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.rti.embedded.junit.EmbeddedRtiExtension;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Liveness;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Each setting of liveness, between the owner of a parked tank and a viewer that joins late. */
@ExtendWith(EmbeddedRtiExtension.class)
class LivenessSettingsIT {
    private static Subscription<Tank> watch(TestFederation federation, Liveness owners, Liveness viewers) {
        federation
                .join(Ambassador.builder(Dis.FOM).name("owner").liveness(owners))
                .publish(Tank.CLASS)
                .register("T")
                .setRounds(4);
        federation.tick();
        return federation
                .join(Ambassador.builder(Dis.FOM).liveness(viewers))
                .subscribe(Tank.CLASS)
                .require(Tank.ROUNDS);
    }

    @Test
    void withoutRequestsNothingIsAskedFor(TestFederation federation) {
        Subscription<Tank> tanks = watch(federation, Liveness.DEFAULT, Liveness.DEFAULT.withoutRequests());
        federation.run(Duration.ofSeconds(30));
        assertThat(tanks).isEmpty();
        assertThat(federation.rti().requestsSent()).isZero();
    }

    @Test
    void anOwnerWithoutAnswersIsAskedAtTheInterval(TestFederation federation) {
        Subscription<Tank> tanks = watch(
                federation, Liveness.DEFAULT.withAnswers(false), Liveness.OFF.withRequests(Duration.ofSeconds(2)));
        federation.run(Duration.ofSeconds(9));
        assertThat(tanks).isEmpty();
        assertThat(federation.rti().requestsSent()).isEqualTo(5);
    }

    @Test
    void aHeartbeatCanBeTakenBack(TestFederation federation) {
        watch(federation, Liveness.OFF.withHeartbeat(Duration.ofSeconds(1)).withoutHeartbeat(), Liveness.OFF);
        federation.run(Duration.ofSeconds(5));
        assertThat(federation.rti().updatesSent()).isEqualTo(1);
    }

    @Test
    void theTimeoutIsAsLongAsItIsSetOrNeverComes(TestFederation federation) {
        Subscription<Tank> brief =
                watch(federation, Liveness.DEFAULT, Liveness.DEFAULT.withTimeout(Duration.ofSeconds(3)));
        Subscription<Tank> patient = federation
                .join(Ambassador.builder(Dis.FOM).liveness(Liveness.DEFAULT.withoutTimeout()))
                .subscribe(Tank.CLASS);
        federation.run(Duration.ofMillis(100));
        federation.rti().silence("owner");
        federation.run(Duration.ofMillis(2800));
        assertThat(brief).hasSize(1);
        federation.run(Duration.ofMillis(400));
        assertThat(brief).isEmpty();
        federation.run(Duration.ofMinutes(1));
        assertThat(patient).hasSize(1);
    }

    @Test
    void whatARequirementHoldsBackIsLoggedOnceForItsClass(TestFederation federation) {
        try (Warnings warnings = new Warnings()) {
            Publication<Tank.Updater> owner = federation.join(Dis.FOM, "owner").publish(Tank.CLASS);
            owner.register("A").setRounds(1);
            owner.register("B").setRounds(1);
            federation.join(Dis.FOM, "viewer").subscribe(Tank.CLASS).require(Tank.ROUNDS, Tank.MARKING);
            federation.run(Duration.ofSeconds(10));
            assertThat(warnings.lines)
                    .singleElement()
                    .asString()
                    .startsWith("\"A\" is held back, as [Entity.Marking] is required");
        }
    }
}
