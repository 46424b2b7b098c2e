package org.fomsmith.it.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.jvb.objects.Platform;
import org.fomsmith.examples.jvb.types.Damage;
import org.fomsmith.examples.jvb.types.Velocity;
import org.fomsmith.examples.robots.Demo;
import org.fomsmith.examples.robots.Headquarters;
import org.fomsmith.examples.robots.Model;
import org.fomsmith.examples.robots.Role;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.JavaProcess;
import org.fomsmith.it.support.Machine;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The example with robots, each federate on a thread or in a process of its own. */
@Timeout(300)
class RobotsIT {
    private static List<Model> run(TestedRti rti) {
        try (Exercise exercise = new Exercise(rti)) {
            return Demo.run(List.of(Role.values()), () -> exercise.builder(Jvb.FOM));
        }
    }

    @ParameterizedTest
    @OnEachRti
    void robotsReachTheirPositionsAndDamageStopsOne(TestedRti rti) {
        List<Model> models = run(rti);
        Headquarters command = (Headquarters) models.get(0);
        for (int robot = 0; robot < Headquarters.MOVERS; robot++) {
            Platform platform = command.platformOf(robot);
            assertThat(platform.getVelocity()).isEqualTo(new Velocity(0, 0, 0));
            if (robot == Headquarters.VICTIM) {
                assertThat(platform.getDamage()).isEqualTo(Damage.IMMOBILIZED);
                assertThat(platform.getPosition().y())
                        .as("11.345 s at 8 m/s, nearly northward")
                        .isBetween(1090.0, 1091.0);
            } else {
                assertThat(platform.getPosition()).isEqualTo(Headquarters.destinationOf(robot));
            }
        }
        for (int robot = Headquarters.MOVERS; robot < Headquarters.ROBOTS; robot++) {
            Vector3 leader = command.platformOf(robot - Headquarters.MOVERS)
                    .motion()
                    .orElseThrow()
                    .position();
            assertThat(command.platformOf(robot)
                            .motion()
                            .orElseThrow()
                            .position()
                            .minus(leader)
                            .length())
                    .isBetween(Headquarters.FOLLOWING_DISTANCE - 1, Headquarters.FOLLOWING_DISTANCE + 1);
        }
        assertThat(models.get(1).summary())
                .isEqualTo("50 robots watched 200 platforms for 3001 steps. Hit: R-7 at 12.345 s.");
        assertThat(command.trace()).anyMatch(line -> line.matches(".*Sensor.*Contacts=[1-9].*"));
    }

    @ParameterizedTest
    @OnEachRti
    void twentyRunsGiveTheSameTrace(TestedRti rti) {
        List<String> expected = ((Headquarters) run(TestedRti.EMBEDDED).get(0)).trace();
        assertThat(expected).hasSizeGreaterThan(5000);
        for (int i = 0; i < 20; i++) {
            List<String> trace = ((Headquarters) run(rti).get(0)).trace();
            assertThat(Arrays.mismatch(trace.toArray(), expected.toArray()))
                    .as("the first line that differs in run %d", i)
                    .isEqualTo(-1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1516e", "hla13"})
    void threeProcessesOnPorticoGiveThatTraceToo(String backEnd, @TempDir Path folder) throws Exception {
        Machine.rtiJar();
        String classPath = JavaProcess.classPathWithOnly(backEnd);
        try (JavaProcess traffic = JavaProcess.start(folder, classPath, Demo.class, "traffic");
                JavaProcess robots = JavaProcess.start(folder, classPath, Demo.class, "robots");
                JavaProcess command = JavaProcess.start(folder, classPath, Demo.class, "command")) {
            assertThat(command.await("Command sees"))
                    .isEqualTo(run(TestedRti.EMBEDDED).get(0).summary());
            assertThat(List.of(traffic.finish(), robots.finish(), command.finish()))
                    .containsOnly(0);
        }
    }
}
