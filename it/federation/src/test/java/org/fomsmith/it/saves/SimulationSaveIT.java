package org.fomsmith.it.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.modules.Models;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.it.support.Warnings;
import org.fomsmith.modules.Input;
import org.fomsmith.modules.Integration;
import org.fomsmith.modules.Output;
import org.fomsmith.modules.SimModule;
import org.fomsmith.modules.Simulation;
import org.fomsmith.modules.proxy.ObjectWriter;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Pace;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.TimePolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A mass on a spring, with a module that counts its swings and one that publishes the count. */
class SimulationSaveIT {
    @TempDir
    private Path folder;

    private static final class Counter extends SimModule {
        private final Input<Double> position = input("position", Double.class);
        private final Output<Integer> swings = output("swings", Integer.class);
        private int count;
        private boolean wasPositive = true;

        Counter() {
            keepState(
                    out -> {
                        out.writeInt(count);
                        out.writeBoolean(wasPositive);
                    },
                    in -> {
                        count = in.readInt();
                        wasPositive = in.readBoolean();
                        swings.set(count);
                    });
        }

        @Override
        protected void update(double dt) {
            count += wasPositive == position.get() > 0 ? 0 : 1;
            wasPositive = position.get() > 0;
            swings.set(count);
        }
    }

    private static final class Alarm extends SimModule {
        @Override
        protected void start() {
            at(100, () -> {});
        }
    }

    private static Ambassador join(Saving saving) {
        return saving.join("rig", Dis.FOM, TimePolicy.lockstep(Duration.ofMillis(100)));
    }

    private static Simulation rig(Ambassador ambassador) {
        Simulation simulation = new Simulation(ambassador);
        simulation.edit(setup -> setup.add("Mass", new Models.Mass())
                .add("Spring", new Models.Spring())
                .add("Counter", new Counter())
                .add("Tank", new ObjectWriter<>(Tank.CLASS))
                .set("Mass:start", 0.5)
                .set("Spring:stiffness", 8.0)
                .connect("Mass:position", "Spring:stretch")
                .connect("Spring:force", "Mass:force")
                .connect("Mass:position", "Counter:position")
                .connect("Counter:swings", "Tank:Rounds")
                .integrate(Integration.fixedStep(Duration.ofMillis(10)), "Mass", "Spring"));
        ambassador.tick();
        return simulation;
    }

    private static List<Object> stateOf(Simulation simulation) {
        return Stream.of("Mass:position", "Spring:force", "Counter:swings")
                .<Object>map(path -> simulation.value(path, Object.class).orElseThrow())
                .toList();
    }

    @Test
    void aNewlyStartedSimulationGoesOnExactlyFromTheSave() {
        try (Saving saving = new Saving(TestedRti.EMBEDDED, folder)) {
            Ambassador first = join(saving);
            Simulation original = rig(first);
            first.runUntil(3, Pace.FLAT_OUT);
            first.saves().requestSave("three").await(Duration.ofSeconds(30));
            List<Object> atThree = stateOf(original);
            first.runUntil(10, Pace.FLAT_OUT);
            saving.leaveAll();
            Ambassador second = join(saving);
            Simulation restored = rig(second);

            second.saves().requestRestore("three").await(Duration.ofSeconds(30));

            assertThat(stateOf(restored)).isEqualTo(atThree);
            second.runUntil(10, Pace.FLAT_OUT);
            assertThat(stateOf(restored)).isEqualTo(stateOf(original));
            assertThat((double) stateOf(restored).get(0)).isCloseTo(0.5 * Math.cos(Math.sqrt(8) * 10), within(1e-3));
            assertThat(second.find("HLAobject1").orElseThrow().value(Tank.ROUNDS))
                    .isEqualTo(9);
        }
    }

    @Test
    void aModuleWithAWaitingTaskAndNoStateDeclines() {
        try (Saving saving = new Saving(TestedRti.EMBEDDED, folder);
                Warnings warnings = new Warnings()) {
            rig(join(saving)).edit(setup -> setup.add("Alarm", new Alarm()));

            assertThat(saving.trySave("armed").orElseThrow()).contains("Alarm waits to do something at a later time");
            assertThat(warnings.lines).hasSize(1);
        }
    }

    @Test
    void aModuleThatTheSaveLacksIsReported() {
        try (Saving saving = new Saving(TestedRti.EMBEDDED, folder)) {
            Simulation simulation = rig(join(saving));
            saving.save("one counter");
            simulation.edit(setup -> setup.add("Second", new Counter()).connect("Mass:position", "Second:position"));

            saving.restore("one counter");

            assertThat(saving.exercise().takeProblems())
                    .singleElement()
                    .extracting(Problem::message)
                    .asString()
                    .contains("Second", "it is not in the save");
        }
    }
}
