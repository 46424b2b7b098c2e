package org.fomsmith.it.spacefom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.it.orbit.Orbit;
import org.fomsmith.it.orbit.objects.ExecutionConfiguration;
import org.fomsmith.it.orbit.objects.Lander;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.ForAnyRti;
import org.fomsmith.it.support.Generation;
import org.fomsmith.it.support.Machine;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Liveness;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.spacefom.SpaceFederate;
import org.fomsmith.spacefom.control.Master;
import org.fomsmith.spacefom.control.Mode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Whole executions, with all federates on the test's thread. */
@Timeout(300)
class SpaceFomIT {
    private static final double EPOCH = 1_850_000_000.123_456;
    private static final Duration SECOND = Duration.ofSeconds(1);
    private static final Master MASTER = Master.of(EPOCH, SECOND);
    private static final List<String> STORY = List.of("RUNNING 0.0", "FREEZE 13.0", "RUNNING 13.0", "SHUTDOWN 33.0");

    private final Map<String, List<String>> modes = new HashMap<>();
    private final List<SpaceFederate> federates = new ArrayList<>();
    private Exercise exercise;
    private Fom fom = Orbit.FOM;

    @AfterEach
    void close() {
        if (exercise != null) {
            federates.forEach(SpaceFederate::close);
            exercise.close();
        }
    }

    private SpaceFederate.Builder every(long millis) {
        return SpaceFederate.builder(fom, Duration.ofMillis(millis));
    }

    private SpaceFederate join(String name, SpaceFederate.Builder roles) {
        SpaceFederate federate =
                roles.join(settings -> exercise.join(exercise.into(settings).name(name)));
        List<String> log = new ArrayList<>();
        modes.put(name, log);
        federate.onMode(mode -> log.add(mode + " " + federate.ambassador().time()));
        federates.add(federate);
        return federate;
    }

    private SpaceFederate soleMaster() {
        exercise = new Exercise(TestedRti.UNKIND);
        return join("master", every(1000).master(MASTER).rootFrame("Sun"));
    }

    private void awaitAll(Mode mode) {
        exercise.await(() -> federates.stream().allMatch(each -> each.mode() == mode));
    }

    /** The Master freezes at 10 s and shuts down at 30 s, each three common steps later. A joiner asks to run on. */
    private void play(List<String> order) {
        Map<String, SpaceFederate> early = new HashMap<>();
        for (String name : order) {
            early.put(
                    name,
                    join(
                            name,
                            switch (name) {
                                case "master" -> every(500).master(MASTER.withRequiredFederates("frames", "lander"));
                                case "frames" -> every(1000).rootFrame("Sun");
                                default -> every(250);
                            }));
            exercise.settle();
        }
        SpaceFederate master = early.get("master");
        master.ambassador().at(10, () -> master.request(Mode.FREEZE));
        master.ambassador().at(30, () -> master.request(Mode.SHUTDOWN));
        exercise.await(() -> master.ambassador().time() >= 1);
        // Held, so that the joiner's start does not depend on how fast the RTI answers.
        master.ambassador().pause();
        SpaceFederate inRun = join("in run", every(200));
        exercise.await(() -> inRun.mode() == Mode.RUNNING);
        master.ambassador().resume();
        awaitAll(Mode.FREEZE);
        SpaceFederate inFreeze = join("in freeze", every(1000));
        awaitAll(Mode.FREEZE);
        early.get("lander").request(Mode.RUNNING);
        awaitAll(Mode.SHUTDOWN);

        order.forEach(name -> assertThat(modes.get(name)).as(name).isEqualTo(STORY));
        assertThat(modes.get("in run").get(0)).matches("RUNNING [23].0");
        assertThat(modes.get("in run").subList(1, 4)).isEqualTo(STORY.subList(1, 4));
        assertThat(modes.get("in freeze")).containsExactly("FREEZE 14.0", "RUNNING 14.0", "SHUTDOWN 33.0");
        assertThat(inFreeze.scenarioTime()).isEqualTo(EPOCH + 33);
        assertThat(inFreeze.frames().root()).contains("Sun");
    }

    static Stream<Arguments> startOrders() {
        List<String> names = List.of("master", "frames", "lander");
        return TestedRti.inThisRun().stream()
                .flatMap(rti -> names.stream()
                        .flatMap(first -> names.stream()
                                .filter(second -> !second.equals(first))
                                .map(second -> Arguments.of(
                                        rti,
                                        Stream.concat(Stream.of(first, second), names.stream())
                                                .distinct()
                                                .toList()))));
    }

    @ParameterizedTest
    @MethodSource("startOrders")
    @ForAnyRti
    void allGoThroughRunFreezeRunAndShutdownAtTheSameTimes(TestedRti rti, List<String> order) {
        exercise = new Exercise(rti);
        play(order);
    }

    @ParameterizedTest
    @OnEachRti
    void soTheyDoOnClassesFromSisosModules(TestedRti rti, @TempDir Path folder) throws Exception {
        JavaModel model = Generation.read(Machine.shared("corpus/sets/spacefom"), GeneratorOptions.of("siso"));
        assertThat(Generation.compile(Generation.write(Generator.generate(model), folder), "-d", folder.toString()))
                .isEmpty();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            fom = (Fom) loader.loadClass("siso.Siso").getField("FOM").get(null);
            exercise = new Exercise(rti);
            play(List.of("lander", "master", "frames"));
        }
    }

    /** The joiner comes so many ticks after the request, and so before, during or after the change. */
    @ParameterizedTest
    @MethodSource("ticks")
    void aJoinerMayComeAtAnyMomentOfAFreezeAndItsEnd(int ticks) {
        exercise = new Exercise(TestedRti.UNKIND.backend(ticks));
        SpaceFederate master = join(
                "master",
                every(1000).master(MASTER.withRequiredFederates("other")).rootFrame("Sun"));
        join("other", every(500));
        awaitAll(Mode.RUNNING);
        for (Mode mode : List.of(Mode.FREEZE, Mode.RUNNING)) {
            master.request(mode);
            IntStream.range(0, mode == Mode.FREEZE ? ticks : ticks / 3).forEach(tick -> exercise.tick());
            join("before " + mode, every(250));
            awaitAll(mode);
        }
        master.request(Mode.SHUTDOWN);
        awaitAll(Mode.SHUTDOWN);

        assertThat(federates)
                .extracting(each -> each.ambassador().time())
                .containsOnly(master.ambassador().time());
    }

    static IntStream ticks() {
        return IntStream.range(0, 60);
    }

    @Test
    void theExcoHasWhatAPlainObserverExpects() {
        SpaceFederate master = soleMaster();
        Subscription<ExecutionConfiguration> excos = exercise.join(Orbit.FOM).subscribe(ExecutionConfiguration.CLASS);
        master.ambassador().at(2, () -> master.request(Mode.FREEZE));
        awaitAll(Mode.FREEZE);
        exercise.settle();

        ExecutionConfiguration exco = excos.find("ExCO").orElseThrow();
        assertThat(ExecutionConfiguration.CLASS.members().stream().<Object>map(exco::value))
                .containsExactly("Sun", EPOCH, 3, 3, EPOCH + 5, -Double.MAX_VALUE, 1_000_000L);
    }

    @Test
    void whatOnePhaseSendsIsThereInTheNext() {
        exercise = new Exercise(TestedRti.UNKIND);
        SpaceFederate master = join(
                "master",
                every(1000)
                        .master(MASTER.withRequiredFederates("lander"))
                        .rootFrame("Sun")
                        .phases("masses", "trim")
                        .requiredObjects("L"));
        SpaceFederate lander = join("lander", every(1000).phases("masses", "trim"));
        Subscription<Lander> landers = master.ambassador().subscribe(Lander.CLASS);
        Lander.Updater own = lander.publish(Lander.CLASS).register("L");
        lander.onPhase(phase -> own.setMass(900));
        Map<String, Double> seen = new HashMap<>();
        master.onPhase(phase -> seen.put(phase, landers.find("L").orElseThrow().getMass(0)));
        awaitAll(Mode.RUNNING);

        assertThat(seen).containsEntry("trim", 900.0);
    }

    @Test
    void anUpdateCarriesAllAttributes() {
        SpaceFederate master = soleMaster();
        List<Integer> sizes = new ArrayList<>();
        exercise.join(Orbit.FOM, builder -> builder.liveness(Liveness.OFF))
                .subscribe(Lander.CLASS)
                .onUpdate((lander, carried) -> sizes.add(carried.size()));
        Lander.Updater own = master.publish(Lander.CLASS).register("L");
        own.setMass(900);
        own.setFuel(0);
        master.ambassador().onStep(dt -> own.setFuel(master.ambassador().time()));
        exercise.await(() -> sizes.size() > 3);

        assertThat(sizes).containsOnly(2);
    }

    @Test
    void aFreezeThatIsAskedForFirstComesBeforeAnyRun() {
        soleMaster().request(Mode.FREEZE);
        join("other", every(500));
        awaitAll(Mode.FREEZE);

        assertThat(modes.values()).containsOnly(List.of("FREEZE 0.0"));
    }

    @Test
    void aDesignatedLateJoinerThatComesEarlyHoldsNobodyUp() {
        soleMaster();
        SpaceFederate late = join("late", every(1000).lateJoiner());
        awaitAll(Mode.RUNNING);

        assertThat(late.ambassador().time()).isPositive();
    }

    @Test
    void aNewcomerAfterTheShutdownLeavesAtOnce() {
        soleMaster().request(Mode.SHUTDOWN);
        awaitAll(Mode.SHUTDOWN);
        join("late", every(1000)).run();

        assertThat(modes.get("late")).containsExactly("SHUTDOWN 0.0");
    }

    @Test
    void aStepThatDoesNotDivideTheCommonOneIsNamed() {
        soleMaster();
        SpaceFederate odd = join("odd", every(300));
        exercise.await(() -> odd.mode() == Mode.SHUTDOWN);

        assertThatThrownBy(odd::run)
                .hasMessage(
                        "\"odd\" cannot take part. The step of 0.3 s does not divide the Master's common step of 1.0 s");
    }

    @Test
    void aMissingMasterIsNamed() {
        exercise = new Exercise(TestedRti.EMBEDDED);

        assertThatThrownBy(join("alone", every(1000).timeout(Duration.ofMillis(1)))::run)
                .hasMessageContaining("\"alone\" waited 0.001 s for a Master");
    }

    @Test
    void aMissingRequiredFederateIsNamed() {
        exercise = new Exercise(TestedRti.EMBEDDED);

        assertThatThrownBy(join(
                        "master",
                        every(1000)
                                .master(MASTER.withRequiredFederates("absent"))
                                .timeout(Duration.ofMillis(1)))::run)
                .hasMessageContaining("required federates [absent]");
    }

    @Test
    void aSecondMasterIsNamed() {
        soleMaster();
        exercise.settle();

        assertThatThrownBy(join("rival", every(1000).master(MASTER))::run).hasMessageContaining("another Master");
    }

    @Test
    void aMasterThatLeavesWithoutAShutdownIsNamed() {
        SpaceFederate master = soleMaster();
        SpaceFederate other = join("other", every(1000));
        awaitAll(Mode.RUNNING);
        exercise.leave(master.ambassador());

        assertThatThrownBy(other::run).hasMessageContaining("The Master has left without a shutdown");
    }

    @Test
    void aListenerThatThrowsCostsOnlyItself() {
        SpaceFederate master = soleMaster();
        List<Mode> heard = new ArrayList<>();
        master.onMode(mode -> {
            throw new RtiException("refused");
        });
        master.onMode(heard::add);

        assertThat(exercise.awaitProblems()).extracting(Problem::kind).containsExactly(Problem.Kind.LISTENER_FAILED);
        assertThat(heard).containsExactly(Mode.RUNNING);
    }

    @Test
    void aRequestWaitsForAMaster() {
        exercise = new Exercise(TestedRti.UNKIND);
        join("first", every(500)).request(Mode.FREEZE);
        exercise.settle();
        join("master", every(1000).master(MASTER).rootFrame("Sun"));
        awaitAll(Mode.FREEZE);

        assertThat(modes.values()).containsOnly(List.of("FREEZE 0.0"));
    }

    @Test
    void aMasterThatIsClosedRightAfterItsRequestStillShutsDown() {
        SpaceFederate master = soleMaster();
        SpaceFederate other = join("other", every(1000));
        awaitAll(Mode.RUNNING);
        master.request(Mode.SHUTDOWN);
        master.close();
        other.run();

        assertThat(other.mode()).isEqualTo(Mode.SHUTDOWN);
    }

    @Test
    void aSecondRootFrameIsNamed() {
        soleMaster();
        awaitAll(Mode.RUNNING);
        SpaceFederate rival = join("rival", every(1000).rootFrame("Earth"));
        exercise.await(() -> rival.mode() == Mode.SHUTDOWN);

        assertThatThrownBy(rival::run)
                .hasMessageContaining("cannot publish the root frame \"Earth\", as the execution has \"Sun\"");
    }

    @Test
    void aPhaseWithALabelOfTheStandardIsRefused() {
        assertThatThrownBy(() -> join("odd", every(1000).phases("mtr_shutdown")))
                .hasMessageContaining("must differ");
    }
}
