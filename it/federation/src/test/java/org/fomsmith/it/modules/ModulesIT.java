package org.fomsmith.it.modules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.jvb.interactions.Move;
import org.fomsmith.examples.jvb.objects.Behavior;
import org.fomsmith.examples.jvb.objects.Platform;
import org.fomsmith.examples.jvb.objects.Sensor;
import org.fomsmith.examples.jvb.types.Damage;
import org.fomsmith.examples.jvb.types.Position;
import org.fomsmith.examples.jvb.types.Task;
import org.fomsmith.it.modules.Models.Caller;
import org.fomsmith.it.modules.Models.Gain;
import org.fomsmith.it.modules.Models.Recorder;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.Rounds;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.modules.Group;
import org.fomsmith.modules.Input;
import org.fomsmith.modules.Link;
import org.fomsmith.modules.Setup;
import org.fomsmith.modules.SimModule;
import org.fomsmith.modules.Simulation;
import org.fomsmith.modules.Target;
import org.fomsmith.modules.Transit;
import org.fomsmith.modules.proxy.Discoveries;
import org.fomsmith.modules.proxy.InteractionReader;
import org.fomsmith.modules.proxy.InteractionWriter;
import org.fomsmith.modules.proxy.ObjectReader;
import org.fomsmith.modules.proxy.ObjectWriter;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModulesIT {
    private static final String MASS_AND_SPRING = """
            <setup version="1">
              <module name="Rig">
                <module name="Mass" type="Mass">
                  <set input="mass" value="2"/>
                  <set input="start" value="0.5"/>
                </module>
                <module name="Spring" type="Spring"><set input="stiffness" value="8"/></module>
                <connect from="Mass:position" to="Spring:stretch"/>
                <connect from="Spring:force" to="Mass:force"/>
                %s
              </module>
            </setup>""";

    private final Exercise exercise = new Exercise(TestedRti.EMBEDDED);
    private final Ambassador ambassador = join(exercise, 100);
    private final Simulation simulation = new Simulation(ambassador);

    @TempDir
    private Path folder;

    private static Ambassador join(Exercise in, int dtMillis) {
        Duration step = Duration.ofMillis(500);
        return in.join(
                Jvb.FOM, builder -> builder.timePolicy(TimePolicy.lockstep(Duration.ofMillis(dtMillis), step, step)));
    }

    @AfterEach
    void close() {
        simulation.close();
        exercise.close();
    }

    @Test
    void anEditThatAClosedAmbassadorRejectsChangesNothing() {
        exercise.leave(ambassador);

        assertThatThrownBy(() -> simulation.edit(setup -> setup.add("Late", new SimModule() {})))
                .isInstanceOf(RejectedExecutionException.class);

        assertThat(simulation.modules()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(classes = {Integer.class, Object.class})
    void aMessageGoesToTheFirstHandlerThatAlsoFitsTheReply(Class<?> replyType) {
        class Asker extends SimModule {
            final Target<String, ?> lengths = target("lengths", String.class, replyType);
        }
        class Answerer extends SimModule {
            Answerer() {
                handle(Object.class, message -> {});
                handle(String.class, Integer.class, String::length);
            }
        }
        Asker asker = new Asker();
        simulation.edit(setup ->
                setup.add("Asker", asker).add("Answerer", new Answerer()).point("Asker:lengths", "Answerer"));
        ambassador.tick();

        assertThat(asker.lengths.send("four")).isEqualTo(List.of(4));
    }

    private void loadMassAndSpring(String integration) throws IOException {
        Path file = Files.writeString(folder.resolve("rig.xml"), MASS_AND_SPRING.formatted(integration));
        simulation.edit(setup -> setup.load(file));
    }

    private double number(String path) {
        return simulation.value(path, Double.class).orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"step='0.001', 1e-10", "tolerance='1e-12', 1e-10", "'', 1e-3"})
    void aMassAndSpringFromASetupFileMatchTheClosedForm(String method, double error) throws IOException {
        loadMassAndSpring("<integrate modules='Mass Spring' " + method + "/>");
        for (int second = 1; second <= 10; second++) {
            Rounds.untilTime(second, ambassador);
            assertThat(number("Rig|Mass:position")).isCloseTo(0.5 * Math.cos(2 * second), within(error));
            assertThat(number("Rig|Spring:force")).isEqualTo(-8 * number("Rig|Mass:position"));
        }
    }

    @Test
    void withoutBeingIntegratedTogetherTheMassFeelsTheForceFromBeforeTheStep() throws IOException {
        loadMassAndSpring("");
        Rounds.untilTime(0.1, ambassador);
        assertThat(number("Rig|Mass:position")).isCloseTo(0.5 - 2 * 0.1 * 0.1 / 2, within(1e-15));
    }

    @Test
    void modulesAreSwappedInMidRunFromAnotherThreadAndTheStateGoesOn() throws IOException {
        loadMassAndSpring("<integrate modules='Mass Spring' step='0.001'/>");
        Rounds.untilTime(1, ambassador);
        CompletableFuture.runAsync(() -> simulation.edit(setup -> setup.in("Rig")
                        .swap("Spring", "Spring")
                        .set("Spring:stiffness", 18)
                        .swap("Mass", "Mass")))
                .join();
        Rounds.untilTime(3, ambassador);

        double position = 0.5 * Math.cos(2);
        double velocity = -Math.sin(2);
        assertThat(number("Rig|Mass:position"))
                .isCloseTo(position * Math.cos(6) + velocity / 3 * Math.sin(6), within(1e-9));
        assertThatThrownBy(() -> simulation.edit(setup -> setup.swap("Rig|Spring", "Gain")))
                .hasMessageContaining("There is no input Rig|Spring:stretch");
    }

    @Test
    void updatesFollowTheConnectionsAndALazyModuleOnlyChanges() {
        Gain first = new Gain();
        Gain last = new Gain().onlyOnChange();
        simulation.edit(setup -> setup.add("Last", last)
                .add("Middle", "Gain")
                .add("First", first)
                .set("First:offset", 3)
                .set("Middle:factor", "2")
                .connect(first.out, last.in)
                .connect("First:out", "Middle:in")
                .connect("Middle:out", "Last:in"));
        Rounds.untilTime(1, ambassador);

        assertThat(simulation.modules()).containsExactly("First", "Middle", "Last");
        assertThat(last.in.get())
                .isEqualTo(6)
                .isSameAs(simulation.value("Middle:out", Double.class).orElseThrow());
        assertThat(List.of(first.updates, last.updates)).containsExactly(11, 1);

        simulation.edit(setup -> setup.remove("First"));
        Rounds.untilTime(2, ambassador);
        assertThat(List.of(first.stopped, first.updates, last.updates, number("Last:out")))
                .isEqualTo(List.of(true, 11, 2, 0.0));
    }

    @Test
    void aCycleIsRefusedWithItsPathUnlessAnEdgeIsDelayed() {
        UnaryOperator<Setup> chain = setup -> setup.add("Tail", "Gain")
                .add("A", "Gain")
                .add("A|B", "Gain")
                .set("A:offset", 1)
                .connect("A:out", "A|B:in")
                .connect("A:out", "Tail:in");
        assertThatThrownBy(() -> simulation.edit(setup -> chain.apply(setup).connect("A|B:out", "A:in")))
                .hasMessage("These connections form a cycle: A:out -> A|B:in, A|B:out -> A:in. Mark one as delayed.");
        assertThat(simulation.modules()).isEmpty();

        simulation.edit(setup -> chain.apply(setup).connectDelayed("A|B:out", "A:in"));
        Rounds.untilTime(1, ambassador);
        assertThat(number("Tail:out")).as("one more in each of ten steps").isEqualTo(11);
    }

    @Test
    void aTargetOfManyGathersTheirReplies() {
        record Demand() {}
        class Load extends SimModule {
            Load(double watts) {
                handle(Demand.class, Double.class, demand -> watts);
            }
        }
        Caller<Demand, Double> bus = new Caller<>(Demand.class, Double.class, new Demand(), 0.25);
        simulation.edit(setup -> setup.add("Bus", bus)
                .add("Heater", new Load(40))
                .add("Radio", new Load(5))
                .point("Bus:callees", "Radio", "Heater"));
        Rounds.untilTime(1, ambassador);

        assertThat(bus.replies).containsExactly(5.0, 40.0);
        assertThatThrownBy(
                        () -> simulation.edit(setup -> setup.add("Deaf", "Gain").point("Bus:callees", "Deaf")))
                .hasMessage("Bus:callees sends a Demand for a reply of Double, which \"Deaf\" does not handle.");
    }

    @Test
    void aModuleThatThrowsIsNamedAndTheOthersGoOn() {
        Gain after = new Gain();
        simulation.edit(setup -> setup.add("Broken", new SimModule() {
                    @Override
                    protected void update(double dt) {
                        if (time() == 0.5) {
                            throw new ArithmeticException("overflow");
                        }
                    }
                })
                .add("After", after));
        Rounds.untilTime(1, ambassador);

        assertThat(after.updates).isEqualTo(11);
        assertThat(exercise.takeProblems()).singleElement().asString().contains("Broken failed at 0.5 s", "overflow");
    }

    @Test
    void aReceiverThatThrowsIsNamedAndTheOthersStillGetTheMessage() {
        class Deaf extends SimModule {
            Deaf() {
                handle(String.class, message -> {
                    throw new ArithmeticException();
                });
            }
        }
        Recorder<String> recorder = new Recorder<>(String.class);
        simulation.edit(setup -> setup.add("From", new Caller<>(String.class, Void.class, "hello", 0.25))
                .add("Deaf", new Deaf())
                .add("To", recorder)
                .point("From:callees", "Deaf", "To"));
        Rounds.untilTime(1, ambassador);

        assertThat(recorder.heard).hasSize(1);
        assertThat(exercise.takeProblems()).singleElement().asString().contains("Deaf failed at 0.25 s");
    }

    @Test
    void aModuleThatReactsToAMessageDoesSoAtItsTime() {
        class Latch extends SimModule {
            Latch() {
                handle(String.class, output("last", String.class)::set);
            }
        }
        class Relay extends SimModule {
            private final Input<String> in = input("in", String.class);
            private final Target<String, Void> out = target("out", String.class);

            Relay() {
                updateOnlyOnChange();
            }

            @Override
            protected void update(double dt) {
                out.send(in.get());
            }
        }
        Recorder<String> recorder = new Recorder<>(String.class);
        simulation.edit(setup -> setup.add("From", new Caller<>(String.class, Void.class, "hello", 0.25))
                .add("Latch", new Latch())
                .add("Relay", new Relay())
                .add("Link", new Link<>(String.class))
                .add("To", recorder)
                .point("From:callees", "Latch")
                .connect("Latch:last", "Relay:in")
                .point("Relay:out", "Link")
                .point("Link:delivered", "To")
                .set("Link:travelDelay", 0.015625));
        Rounds.untilTime(1, ambassador);
        assertThat(recorder.heard).singleElement().asString().startsWith("0.265625 ");
    }

    @Test
    void aModuleThatIsRemovedAndAddedStartsAfreshAndEditsDoNotNest() {
        Consumer<Setup> mass = setup -> setup.add("Mass", "Mass").set("Mass:force", 1);
        simulation.edit(mass);
        Rounds.untilTime(1, ambassador);
        simulation.edit(setup -> mass.accept(setup.remove("Mass")));
        Rounds.untilTime(2, ambassador);

        assertThat(number("Mass:position")).isCloseTo(0.5, within(1e-12));
        assertThatThrownBy(() -> simulation.edit(setup -> simulation.edit(mass)))
                .hasMessageContaining("within another");
    }

    @Test
    void aDiscoveredObjectWhoseNameIsTakenIsNumbered() {
        Ambassador peer = join(exercise, 100);
        simulation.edit(setup -> setup.add("Radar", new Group()));
        Discoveries.follow(simulation, "", ambassador.subscribe(Sensor.CLASS), (setup, reader) -> {});
        peer.publish(Sensor.CLASS).register("Radar");
        exercise.settle();
        assertThat(simulation.modules()).containsExactly("Radar", "Radar 2");
    }

    @Test
    void aLinkWithinAFederateDeliversAtItsExactTime() {
        Recorder<String> recorder = new Recorder<>(String.class);
        simulation.edit(setup -> setup.add("From", new Caller<>(String.class, Void.class, "hello", 0.25))
                .add("Link", new Link<>(String.class))
                .add("To", recorder)
                .point("From:callees", "Link")
                .point("Link:delivered", "To")
                .in("Link")
                .set("transmitDelay", 0.125)
                .set("travelDelay", 1)
                .set("processDelay", 0.0625)
                .set("senderClock", "10 0")
                .set("receiverClock", "-1 0.5"));
        Rounds.untilTime(2, ambassador);
        assertThat(recorder.heard).containsExactly("1.4375 " + new Transit(10.25, 10.375, 1.0625, 1.15625));
    }

    @ParameterizedTest
    @OnEachRti
    void aLinkBetweenFederatesCarriesItsFourTimes(TestedRti rti) {
        try (Exercise federation = new Exercise(rti)) {
            Ambassador receiver = join(federation, 70);
            Ambassador sender = join(federation, 100);
            Recorder<Move> recorder = new Recorder<>(Move.class);
            new Simulation(receiver)
                    .edit(setup -> setup.add("In", new InteractionReader<>(Move.CLASS))
                            .add("To", recorder)
                            .point("In:received", "To")
                            .set("In:processDelay", 0.0625)
                            .set("In:clock", "-1 0.5"));
            new Simulation(sender)
                    .edit(setup -> setup.add(
                                    "From",
                                    new Caller<>(
                                            Move.class,
                                            Void.class,
                                            Move.builder().build(),
                                            0.25))
                            .add("Out", new InteractionWriter<>(Move.CLASS))
                            .point("From:callees", "Out")
                            .in("Out")
                            .set("transmitDelay", 0.125)
                            .set("travelDelay", 1)
                            .set("clock", "10 0"));
            Rounds.untilTime(2, receiver, sender);
            assertThat(recorder.heard).containsExactly("1.4375 " + new Transit(10.25, 10.375, 1.0625, 1.15625));
        }
    }

    @ParameterizedTest
    @OnEachRti
    void aRobotOfModulesDrivesItsProxiesAndWaitsForAPlatformInItsWay(TestedRti rti) {
        try (Exercise federation = new Exercise(rti)) {
            Ambassador command = join(federation, 500);
            Ambassador robots = join(federation, 20);
            Simulation watching = new Simulation(command);
            watching.edit(setup ->
                    setup.add("Robot", new ObjectReader<>(Platform.CLASS)).set("Robot:instanceName", "R"));
            Subscription<Behavior> behaviors = command.subscribe(Behavior.CLASS);
            Subscription<Sensor> sensors = command.subscribe(Sensor.CLASS);
            Simulation robot = new Simulation(robots);
            robot.edit(ModulesIT::buildRobot);
            Discoveries.follow(
                    robot,
                    "",
                    robots.subscribe(Platform.CLASS).require(Platform.POSITION),
                    (setup, other) -> setup.add("Echo", new RobotParts.Echo())
                            .connect("motion", "Echo:motion")
                            .point("|Robot|Eye:others", "Echo"));
            federation.settle();

            Platform.Updater obstacle = command.publish(Platform.CLASS).register("Wreck");
            obstacle.move(Motion.of(new Vector3(60, 0, 0)));
            command.publish(Move.CLASS)
                    .send(Move.builder()
                            .setDestination(new Position(100, 0, 0))
                            .setSpeed(5)
                            .build());
            Rounds.untilTime(20, command, robots);
            assertThat(watching.value("Robot:Position", Position.class)
                            .orElseThrow()
                            .x())
                    .isBetween(40.0, 42.0);
            assertThat(sensors).extracting(Sensor::getContacts).containsExactly(1);
            assertThat(robot.modules()).contains("Wreck", "Wreck|Echo");

            obstacle.delete();
            Rounds.untilTime(25, command, robots);
            assertThat(robot.modules()).noneMatch(path -> path.startsWith("Wreck"));
            assertThat(behaviors).extracting(Behavior::getTask).containsExactly(Task.MOVING);
            Rounds.untilTime(60, command, robots);
            assertThat(watching.value("Robot:motion", Motion.class)
                            .orElseThrow()
                            .position()
                            .x())
                    .isCloseTo(100, within(1.0));
            assertThat(watching.value("Robot:Damage", Damage.class)).contains(Damage.INTACT);
            assertThat(behaviors).extracting(Behavior::getTask).containsExactly(Task.IDLE);

            robot.close();
            Rounds.untilTime(62, command, robots);
            assertThat(behaviors).isEmpty();
        }
    }

    private static void buildRobot(Setup top) {
        RobotParts.Driver driver = new RobotParts.Driver();
        RobotParts.Eye eye = new RobotParts.Eye();
        ObjectWriter<Behavior> behavior = new ObjectWriter<>(Behavior.CLASS);
        ObjectWriter<Sensor> sensor = new ObjectWriter<>(Sensor.CLASS);
        top.add("Robot", new Group())
                .in("Robot")
                .add("Orders", new InteractionReader<>(Move.CLASS))
                .add("Driver", driver)
                .add("Eye", eye)
                .add("Physics", new RobotParts.Physics())
                .add("Platform", new ObjectWriter<>(Platform.CLASS))
                .add("Behavior", behavior)
                .add("Sensor", sensor)
                .set("Platform:instanceName", "R")
                .set("Platform:Damage", "INTACT")
                .connect("Orders:last", "Driver:order")
                .connect("Eye:contacts", "Driver:contacts")
                .connect("Driver:velocity", "Physics:velocity")
                .connect("Physics:motion", "Driver:motion")
                .connect("Physics:motion", "Eye:motion")
                .connect("Physics:motion", "Platform:motion")
                .connect(driver.task, behavior.input(Behavior.TASK))
                .connect(eye.contacts, sensor.input(Sensor.CONTACTS));
    }
}
