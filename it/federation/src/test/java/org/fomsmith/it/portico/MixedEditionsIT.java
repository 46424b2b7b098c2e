package org.fomsmith.it.portico;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.TimePolicy;
import org.junit.jupiter.api.Test;

/** Two federates on Portico, one through each of its APIs. */
class MixedEditionsIT {
    @Test
    void aFederateOn13IsToldWhyItCannotJoinAFederationOf1516e() {
        try (Exercise exercise = new Exercise(TestedRti.PORTICO)) {
            exercise.join(Dis.FOM);
            assertThatThrownBy(exercise.builder(Dis.FOM).rti(TestedRti.PORTICO_13.backend())::join)
                    .hasMessageContaining("Let a federate on HLA 1.3 create it");
        }
    }

    @Test
    void aFederateOn1516eJoinsAFederationOf13AndStepsWithIt() {
        try (Exercise exercise = new Exercise(TestedRti.PORTICO_13)) {
            TimePolicy steps = TimePolicy.lockstep(Duration.ofSeconds(1));
            Ambassador first =
                    exercise.join(exercise.builder(Dis.FOM).name("first").timePolicy(steps));
            Ambassador second = exercise.join(exercise.builder(Dis.FOM)
                    .rti(TestedRti.PORTICO.backend())
                    .name("second")
                    .timePolicy(steps));
            first.publish(Tank.CLASS).register("F").setRounds(1);
            second.publish(Tank.CLASS).register("S").setRounds(2);
            List<Subscription<Tank>> views = List.of(first.subscribe(Tank.CLASS), second.subscribe(Tank.CLASS));

            exercise.eventually(() -> assertThat(views.stream()
                            .flatMap(Subscription::stream)
                            .filter(tank -> tank.contains(Tank.ROUNDS))
                            .map(Tank::getRounds))
                    .containsExactly(2, 1));
            exercise.eventually(() -> assertThat(Stream.of(first, second).flatMap(each -> each.peers().stream()))
                    .containsExactly("second", "first"));

            double limit = second.time() + 2;
            for (int tick = 0; tick < 20; tick++) {
                first.tick();
            }
            assertThat(first.time()).isLessThanOrEqualTo(limit);
        }
    }
}
