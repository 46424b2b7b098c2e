package org.fomsmith.examples.formation;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.fomsmith.examples.space.interactions.Sighting;
import org.fomsmith.examples.space.objects.Spacecraft;
import org.fomsmith.modules.Group;
import org.fomsmith.modules.LocalClock;
import org.fomsmith.modules.Simulation;
import org.fomsmith.modules.proxy.Discoveries;
import org.fomsmith.modules.proxy.InteractionReader;
import org.fomsmith.modules.proxy.InteractionWriter;
import org.fomsmith.modules.proxy.ObjectWriter;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Liveness;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.motion.DeadReckoning;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;

/** One run of a formation: a federate for each craft and one for the sensor, all in lockstep on the caller's thread. */
public final class Formation implements AutoCloseable {
    /** The relative speed in m/s below which the craft count as at rest. */
    public static final double AT_REST = 0.01;

    private static final Duration SECOND = Duration.ofSeconds(1);
    private static final String READY = "ready";
    private static final double LONGEST_RUN = 2000;

    /**
     * How a run ended.
     *
     * @param seconds the simulation time that it took
     * @param spread the greatest relative speed that was left
     * @param velocities each craft's own, at the end
     */
    public record Outcome(double seconds, double spread, List<Vector3> velocities) {}

    private final Supplier<AmbassadorBuilder> settings;
    private final List<Ambassador> federates = new ArrayList<>();
    private final List<Simulation> simulations = new ArrayList<>();

    private Formation(Supplier<AmbassadorBuilder> settings) {
        this.settings = settings;
    }

    /** Scatters some craft as a seed says, and runs until they are at rest relative to each other. */
    public static Outcome run(int craft, long seed, Supplier<AmbassadorBuilder> settings) {
        return run(craft, seed, settings, sensor -> {});
    }

    /** As {@link #run(int, long, Supplier)}, with an onlooker that is shown the sensor's Ambassador first. */
    public static Outcome run(
            int craft, long seed, Supplier<AmbassadorBuilder> settings, Consumer<Ambassador> onlooker) {
        if (craft < 2) {
            throw new IllegalArgumentException("A formation needs at least 2 craft, not " + craft);
        }
        SplittableRandom random = new SplittableRandom(seed);
        try (Formation formation = new Formation(settings)) {
            formation.addSensor(random.nextLong());
            for (int i = 1; i <= craft; i++) {
                formation.addCraft("craft " + i, random);
            }
            onlooker.accept(formation.federates.get(0));
            return formation.fly();
        }
    }

    private Simulation join(String name, Duration dt) {
        Ambassador ambassador = settings.get()
                .name(name)
                // One update for each timestamp: an RTI may deliver two of one time in either order.
                .timePolicy(TimePolicy.lockstep(dt, SECOND, SECOND).withExchangeInterval(SECOND))
                .syncPoints(READY)
                .liveness(Liveness.OFF.withAnswers(true))
                .deadReckoning(DeadReckoning.DEFAULT.withThresholds(0.001, 1))
                .join();
        federates.add(ambassador);
        simulations.add(new Simulation(ambassador));
        return simulations.get(simulations.size() - 1);
    }

    private void addSensor(long seed) {
        Simulation simulation = join("sensor", SECOND);
        simulation.edit(setup -> setup.add("Craft", new Group())
                .add("Sensor", new RangeAndBearing())
                .add("Radio", new InteractionWriter<>(Sighting.CLASS))
                .set("Sensor:seed", seed)
                .set("Radio:transmitDelay", 0.05)
                .set("Radio:travelDelay", 1.0)
                .point("Sensor:sightings", "Radio"));
        Subscription<Spacecraft> craft =
                federates.get(0).subscribe(Spacecraft.CLASS).require(Spacecraft.POSITION);
        Discoveries.follow(
                simulation,
                "Craft",
                craft,
                (setup, reader) -> setup.add("Beacon", new Beacon())
                        .set("Beacon:craft", reader.instanceName())
                        .connect("motion", "Beacon:motion")
                        .point("|Sensor:beacons", "Beacon"));
    }

    private void addCraft(String name, SplittableRandom random) {
        join(name, Duration.ofMillis(250))
                .edit(setup -> setup.add("Radio", new InteractionReader<>(Sighting.CLASS))
                        .add("Controller", new Controller())
                        .add("Thruster", new Thruster())
                        .add("Body", new RigidBody())
                        .add("Proxy", new ObjectWriter<>(Spacecraft.CLASS))
                        .set("Radio:processDelay", 0.02)
                        .set("Radio:clock", new LocalClock(random.nextDouble(-1, 1), random.nextDouble(-1e-5, 1e-5)))
                        .set("Controller:craft", name)
                        .set("Body:position", within(500, random))
                        .set("Body:velocity", within(1, random))
                        .set("Body:spin", within(0.01, random))
                        .set("Proxy:instanceName", name)
                        .point("Radio:received", "Controller")
                        .connect("Controller:command", "Thruster:command")
                        .point("Thruster:body", "Body")
                        .connect("Body:motion", "Proxy:motion"));
    }

    private static Vector3 within(double bound, SplittableRandom random) {
        return new Vector3(
                random.nextDouble(-bound, bound), random.nextDouble(-bound, bound), random.nextDouble(-bound, bound));
    }

    /** With their clocks stopped, all publish and subscribe before anything is sent for a later time. */
    private void meet() {
        federates.forEach(Ambassador::pause);
        federates.get(0).syncPoint(READY).register();
        federates.forEach(federate -> federate.syncPoint(READY).achieve());
        while (!federates.stream()
                .allMatch(federate -> federate.syncPoint(READY).isSynchronized())) {
            federates.forEach(Ambassador::tick);
        }
        federates.forEach(Ambassador::resume);
    }

    private Outcome fly() {
        meet();

        Ambassador sensor = federates.get(0);
        while (spread() > AT_REST && sensor.time() < LONGEST_RUN) {
            runTo(sensor.time() + 1);
        }
        return new Outcome(
                sensor.time(),
                spread(),
                simulations.stream()
                        .skip(1)
                        .map(craft -> craft.value("Body:motion", Motion.class)
                                .orElseThrow()
                                .velocity())
                        .toList());
    }

    /** A federate that has got there waits, as it may be granted more. */
    private void runTo(double time) {
        while (federates.stream().anyMatch(federate -> federate.time() < time)) {
            for (Ambassador federate : federates) {
                if (federate.time() >= time) {
                    federate.pause();
                }
                federate.tick();
                federate.resume();
            }
        }
    }

    private double spread() {
        return simulations.get(0).value("Sensor:spread", Double.class).orElse(Double.POSITIVE_INFINITY);
    }

    @Override
    public void close() {
        simulations.forEach(Simulation::close);
        federates.forEach(Ambassador::close);
    }
}
