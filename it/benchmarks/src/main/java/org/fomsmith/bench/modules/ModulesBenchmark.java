package org.fomsmith.bench.modules;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.fomsmith.bench.ground.Ground;
import org.fomsmith.bench.ground.interactions.Report;
import org.fomsmith.bench.ground.objects.Beacon;
import org.fomsmith.modules.Link;
import org.fomsmith.modules.Setup;
import org.fomsmith.modules.SimModule;
import org.fomsmith.modules.Simulation;
import org.fomsmith.modules.Target;
import org.fomsmith.modules.proxy.Discoveries;
import org.fomsmith.modules.proxy.InteractionReader;
import org.fomsmith.modules.proxy.ObjectReader;
import org.fomsmith.modules.proxy.ObjectWriter;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.Publication;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The whole life of a simulation with many modules of one kind: the set-up, five steps and the end. */
@State(Scope.Thread)
@Warmup(iterations = 10, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class ModulesBenchmark {
    public static final List<String> KINDS = List.of("readers", "writers", "links", "discoveries", "interactions");

    private static final Duration FIVE_STEPS = Duration.ofMillis(100);

    private static final class Ping extends SimModule {
        private final Target<String, Void> out = target("out", String.class);

        @Override
        protected void update(double dt) {
            out.send("ping");
        }
    }

    private static final class Echo extends SimModule {
        Echo() {
            input("serial", Long.class);
            handle(String.class, ping -> {});
        }
    }

    /** One of the kinds, and the number of modules. */
    @Param("readers 1000")
    public String setting = "";

    @Benchmark
    public void live() {
        int count = Integer.parseInt(setting.substring(setting.indexOf(' ') + 1));
        try (TestFederation federation = new TestFederation()) {
            Ambassador peer = federation.join(Ground.FOM, "peer");
            Ambassador model = federation.join(Ground.FOM, "model");
            try (Simulation simulation = new Simulation(model)) {
                switch (setting.substring(0, setting.indexOf(' '))) {
                    case "readers" -> addReaders(simulation, peer, count);
                    case "writers" -> addWriters(simulation, peer, count);
                    case "links" -> addLinks(simulation, count);
                    case "discoveries" -> followDiscoveries(simulation, model, peer, count);
                    default -> addInteractionReaders(simulation, peer, count);
                }
                federation.run(FIVE_STEPS);
                if (simulation.modules().size() < count) {
                    throw new IllegalStateException(
                            "There are only " + simulation.modules().size() + " modules");
                }
                federation.leave(peer);
                federation.tick();
            }
        }
    }

    private static void addReaders(Simulation simulation, Ambassador peer, int count) {
        register(peer, count);
        addEach(
                simulation,
                count,
                (setup, name) ->
                        setup.add(name, new ObjectReader<>(Beacon.CLASS)).set(name + ":instanceName", name));
    }

    private static void addWriters(Simulation simulation, Ambassador peer, int count) {
        peer.subscribe(Beacon.CLASS);
        addEach(
                simulation,
                count,
                (setup, name) ->
                        setup.add(name, new ObjectWriter<>(Beacon.CLASS)).set(name + ":Serial", 1L));
    }

    private static void addLinks(Simulation simulation, int count) {
        addEach(
                simulation,
                count,
                (setup, name) -> setup.add(name, new Ping())
                        .in(name)
                        .add("Link", new Link<>(String.class))
                        .set("Link:travelDelay", 0.01)
                        .point("out", "Link"));
    }

    /** Each object gets a module that one radar points at. */
    private static void followDiscoveries(Simulation simulation, Ambassador model, Ambassador peer, int count) {
        register(peer, count);
        simulation.edit(setup -> setup.add("Radar", new Ping()));
        Discoveries.follow(
                simulation,
                "",
                model.subscribe(Beacon.CLASS),
                (setup, reader) -> setup.add("Echo", new Echo())
                        .connect("Serial", "Echo:serial")
                        .point("|Radar:out", "Echo"));
    }

    private static void addInteractionReaders(Simulation simulation, Ambassador peer, int count) {
        InteractionPublication<Report> reports = peer.publish(Report.CLASS);
        peer.onStep(dt -> reports.send(Report.builder().setSerial(1).build()));
        addEach(simulation, count, (setup, name) -> setup.add(name, new InteractionReader<>(Report.CLASS)));
    }

    private static void register(Ambassador peer, int count) {
        Publication<Beacon.Updater> beacons = peer.publish(Beacon.CLASS);
        IntStream.range(0, count).forEach(i -> beacons.register("M" + i).setSerial(i));
    }

    private static void addEach(Simulation simulation, int count, BiConsumer<Setup, String> module) {
        simulation.edit(setup -> IntStream.range(0, count).forEach(i -> module.accept(setup, "M" + i)));
    }
}
