package org.fomsmith.it.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.fomsmith.it.compatibility.Artifact.FROZEN;

import com.example.freight.Freight;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import org.fomsmith.frozen.Haulier;
import org.fomsmith.modules.Input;
import org.fomsmith.modules.IntegratedModule;
import org.fomsmith.modules.Output;
import org.fomsmith.modules.SimModule;
import org.fomsmith.modules.Simulation;
import org.fomsmith.modules.Target;
import org.fomsmith.rti.embedded.TestFederation;
import org.junit.jupiter.api.Test;

/** What a user wrote, generated and stored with release 1.0 still works. */
public class FrozenFederateIT {
    public static final class Tank extends IntegratedModule {
        private final Input<Double> start = input("start", Double.class);
        private final Input<Double> flow = input("flow", Double.class);
        private final Output<Double> level = output("level", Double.class);
        private final Output<String> alarm = output("alarm", String.class);

        public Tank() {
            handle(String.class, alarm::set);
        }

        @Override
        protected double[] initialState() {
            return new double[] {start.get()};
        }

        @Override
        protected double[] derivatives(double time, double[] state) {
            return new double[] {-flow.get()};
        }

        @Override
        protected void show(double[] state) {
            level.set(state[0]);
        }
    }

    public static final class Valve extends SimModule {
        private final Input<Double> opening = input("opening", Double.class, 1.0);
        private final Input<Double> level = input("level", Double.class);
        private final Output<Double> flow = output("flow", Double.class);
        private final Target<String, Void> alarms = target("alarms", String.class);

        @Override
        protected void update(double dt) {
            flow.set(opening.get() * level.get());
            if (level.get() < 4) {
                alarms.send("low");
            }
        }
    }

    @Test
    void aFederateOnCheckedInCodeSeesWhatItAlwaysSaw() throws IOException {
        assertThat(Haulier.run()).isEqualTo(Files.readAllLines(FROZEN.resolve("expected.txt")));
    }

    @Test
    void aStoredSetUpFileGivesTheSameSimulation() {
        try (TestFederation federation = new TestFederation();
                Simulation simulation = new Simulation(federation.join(Freight.FOM, "rig"))) {
            simulation.edit(setup -> setup.load(FROZEN.resolve("setup.xml")));
            federation.run(Duration.ofSeconds(2));
            assertThat(simulation.value("Rig|Tank:level", Double.class).orElseThrow())
                    .isCloseTo(8 / Math.E, within(1e-6));
            assertThat(simulation.value("Rig|Tank:alarm", String.class)).contains("low");
        }
    }
}
