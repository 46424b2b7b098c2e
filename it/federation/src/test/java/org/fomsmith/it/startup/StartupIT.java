package org.fomsmith.it.startup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.jvb.objects.Sensor;
import org.fomsmith.it.managed.Managed;
import org.fomsmith.it.managed.objects.HLAfederate;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.Federates;
import org.fomsmith.it.support.JavaProcess;
import org.fomsmith.it.support.Machine;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.Policy;
import org.fomsmith.it.support.Rounds;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Liveness;
import org.fomsmith.runtime.Pace;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.SyncPoint;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.rti.RtiException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StartupIT {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration BRIEF = Duration.ofMillis(50);

    /** Each has other sizes, and counts on from what it sees of the others. */
    private static List<String> play(Ambassador federate) {
        try (federate) {
            List<String> seen = new ArrayList<>();
            Subscription<Sensor> others = federate.subscribe(Sensor.CLASS).require(Sensor.CONTACTS);
            others.onChange((sensor, changed) -> seen.add(federate.time() + " " + sensor));
            federate.awaitPeers(PATIENCE, "a", "b", "c");
            Sensor.Updater own = federate.publish(Sensor.CLASS).register(federate.name());
            federate.awaitObjects(PATIENCE, "a", "b", "c");
            federate.syncPoint("ready").register().achieve().await(PATIENCE);
            seen.add("started at " + federate.time());
            federate.onStep(dt -> own.setContacts(
                    1 + others.stream().mapToInt(Sensor::getContacts).sum()));
            federate.run(Pace.FLAT_OUT, () -> federate.time() < 6);
            return seen;
        }
    }

    @ParameterizedTest
    @OnEachRti
    void allSixStartOrdersReachTheSameState(TestedRti rti) throws Exception {
        Map<String, TimePolicy> policies = Map.of(
                "a",
                Policy.LOCKSTEP.of(250, 1000, 1000),
                "b",
                Policy.LOCKSTEP.of(500, 1000, 1000),
                "c",
                Policy.LOCKSTEP.of(1000, 2000, 1000));
        Set<Map<String, List<String>>> outcomes = new HashSet<>();
        ExecutorService threads = Executors.newCachedThreadPool();
        for (String order : List.of("abc", "acb", "bac", "bca", "cab", "cba")) {
            try (Exercise exercise = new Exercise(rti)) {
                Map<String, Future<List<String>>> playing = new TreeMap<>();
                for (String name : order.split("", 3)) {
                    Ambassador federate = exercise.builder(Jvb.FOM)
                            .name(name)
                            .timePolicy(policies.get(name))
                            .syncPoints("ready")
                            .join();
                    playing.put(name, threads.submit(() -> play(federate)));
                }
                Map<String, List<String>> outcome = new TreeMap<>();
                for (Map.Entry<String, Future<List<String>>> each : playing.entrySet()) {
                    outcome.put(each.getKey(), each.getValue().get(60, TimeUnit.SECONDS));
                }
                outcomes.add(outcome);
            }
        }
        threads.shutdown();
        assertThat(outcomes).hasSize(1);
        assertThat(outcomes.iterator().next().values())
                .allSatisfy(
                        seen -> assertThat(seen).startsWith("started at 0.0").hasSizeGreaterThan(5));
    }

    @ParameterizedTest
    @OnEachRti
    void aSmallerLookaheadThatJoinsSecondStillStartsAtZero(TestedRti rti) {
        try (Exercise exercise = new Exercise(rti)) {
            exercise.join(Jvb.FOM, builder -> builder.timePolicy(Policy.LOCKSTEP.of(100, 1000, 1000)));
            Ambassador second = exercise.join(Jvb.FOM, builder -> builder.timePolicy(Policy.LOCKSTEP.of(20, 100, 100)));
            List<Double> times = new ArrayList<>();
            second.onStep(dt -> times.add(second.time()));
            Rounds.until(() -> !times.isEmpty(), exercise::settle);
            assertThat(times).startsWith(0.02);
        }
    }

    @ParameterizedTest
    @OnEachRti
    void whatIsMissingAtTheDeadlineIsNamed(TestedRti rti) {
        try (Exercise exercise = new Exercise(rti)) {
            exercise.join(Jvb.FOM, builder -> builder.name("present"))
                    .publish(Sensor.CLASS)
                    .register("S-1");
            Ambassador waiter =
                    exercise.join(Jvb.FOM, builder -> builder.name("waiter").syncPoints("ready"));
            waiter.subscribe(Sensor.CLASS);
            assertThatThrownBy(() -> waiter.awaitPeers(BRIEF, "radar", "present", "gun"))
                    .isInstanceOfSatisfying(
                            RtiException.class, e -> assertThat(e.reason()).isEqualTo(RtiException.Reason.TIMED_OUT))
                    .hasMessage(
                            "\"waiter\" waited 0.05 s for these federates, which are still missing: \"radar\", \"gun\"");
            assertThatThrownBy(() -> waiter.awaitObjects(BRIEF, "S-1", "S-2"))
                    .hasMessageEndingWith("objects, which are still missing: \"S-2\"");
            SyncPoint ready = waiter.syncPoint("ready");
            assertThatThrownBy(() -> ready.awaitAnnouncement(BRIEF))
                    .hasMessageEndingWith("\"ready\", which nobody has registered");
            assertThatThrownBy(() -> ready.register().await(BRIEF))
                    .hasMessageEndingWith("which it has not achieved itself");
            assertThatThrownBy(() -> ready.achieve().await(BRIEF))
                    .hasMessageEndingWith("which another member has not achieved");
        }
    }

    @ParameterizedTest
    @OnEachRti
    void aJoinIsTriedAgainWithinBounds(TestedRti rti) throws Exception {
        try (Exercise exercise = new Exercise(rti)) {
            assertThatThrownBy(() -> exercise.builder(Jvb.FOM)
                            .joinOnly()
                            .joinAttempts(4, Duration.ZERO)
                            .join())
                    .hasMessageContaining("does not exist")
                    .hasMessageContaining("Tried 4 times");

            // The clock is read once for each attempt.
            CountDownLatch failedOnce = new CountDownLatch(2);
            CompletableFuture<Ambassador> guest = CompletableFuture.supplyAsync(() -> exercise.builder(Jvb.FOM)
                    .name("guest")
                    .joinOnly()
                    .wallClock(() -> {
                        failedOnce.countDown();
                        return Instant.EPOCH;
                    })
                    .joinAttempts(1000, BRIEF)
                    .join());
            assertThat(failedOnce.await(30, TimeUnit.SECONDS)).isTrue();
            exercise.join(exercise.builder(Jvb.FOM).name("host"));
            try (Ambassador joined = guest.get(30, TimeUnit.SECONDS)) {
                assertThatNoException().isThrownBy(() -> joined.awaitPeers(PATIENCE, "host"));
            }
        }
    }

    @Test
    void whenARegulatorDiesTheRestGoOnAndItCanJoinAgain() {
        try (TestFederation federation = new TestFederation()) {
            Supplier<AmbassadorBuilder> settings =
                    () -> Ambassador.builder(Jvb.FOM).timePolicy(Policy.LOCKSTEP.of(100, 1000, 1000));
            Ambassador survivor = federation.join(settings.get().name("survivor"));
            Ambassador victim = federation.join(settings.get().name("victim"));
            survivor.publish(Sensor.CLASS).register("kept").setContacts(7);
            Sensor.Updater own = victim.publish(Sensor.CLASS).register("lost");
            Subscription<Sensor> seen = victim.subscribe(Sensor.CLASS);
            Rounds.untilTime(3, victim, survivor);

            federation.rti().crash("victim");
            Rounds.untilTime(10, survivor, victim);

            assertThat(federation.takeProblems())
                    .extracting(Problem::kind)
                    .containsExactly(Problem.Kind.CONNECTION_LOST);
            assertThat(victim.isConnected()).isFalse();
            assertThat(seen).extracting(Sensor::getContacts).containsExactly(7);
            assertThatThrownBy(() -> own.setContacts(1))
                    .isInstanceOf(RtiException.class)
                    .hasMessageContaining("connection of \"victim\" is lost");
            assertThatThrownBy(() -> victim.run(Pace.FLAT_OUT, () -> true)).hasMessageContaining("is lost");
            seen.close();
            federation.leave(victim);
            assertThat(federation.join(settings.get().name("victim")).time()).isEqualTo(10);
        }
    }

    @Test
    void whenARegulatorsProcessIsKilledTheRestGoOn(@TempDir Path folder) throws Exception {
        Machine.rtiJar();
        String federation = "Regulators-" + UUID.randomUUID();
        try (JavaProcess survivor = start(folder, federation, "survivor", Policy.LOCKSTEP);
                JavaProcess victim = start(folder, federation, "victim", Policy.LOCKSTEP);
                JavaProcess viewer = start(folder, federation, "viewer", Policy.TRACKING)) {
            victim.await("with [survivor, viewer] at 5.0");
            victim.kill();
            survivor.await("with [viewer] at ");
            viewer.await("with [survivor] at ");
            assertThat(timeIn(viewer.awaitNext("with"))).isLessThan(timeIn(viewer.awaitNext("with")));
            assertThat(timeIn(survivor.awaitNext("with"))).isLessThan(timeIn(survivor.awaitNext("with")));
        }
    }

    /** One after the other, because Portico by itself never tells the third that the second has died. */
    private static JavaProcess start(Path folder, String federation, String name, Policy policy) throws Exception {
        JavaProcess process = JavaProcess.start(
                folder, Regulator.class, federation, name, policy.name(), "survivor", "victim", "viewer");
        process.await("joined");
        return process;
    }

    private static double timeIn(String line) {
        return Double.parseDouble(line.substring(line.lastIndexOf(' ')));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theUsersOwnSubscriptionToTheManagementObjectsWorksBesideTheListOfPeers(boolean subscribesFirst) {
        try (Exercise exercise = new Exercise(TestedRti.PORTICO)) {
            Ambassador watcher = exercise.join(
                    Managed.FOM, builder -> builder.name("watcher").liveness(Liveness.OFF));
            exercise.join(Managed.FOM, builder -> builder.name("first"));
            if (!subscribesFirst) {
                assertThat(watcher.peers()).containsExactly("first");
            }
            Subscription<HLAfederate> federates = watcher.subscribe(HLAfederate.CLASS, HLAfederate.HLA_LOOKAHEAD);
            exercise.settle();
            assertThat(federates).hasSize(2);
            assertThat(watcher.peers()).containsExactly("first");

            federates.close();
            exercise.settle();
            exercise.join(Managed.FOM, builder -> builder.name("second"));
            exercise.settle();
            assertThat(watcher.peers()).containsExactly("first", "second");
        }
    }

    @ParameterizedTest
    @OnEachRti
    void theWallClockCountsFromTheEndOfTheJoin(TestedRti rti) {
        try (Exercise exercise = new Exercise(rti)) {
            AtomicBoolean first = new AtomicBoolean(true);
            InstantSource slowJoin = () -> exercise.clock().instant().minusSeconds(first.getAndSet(false) ? 5 : 0);
            Ambassador federate = exercise.join(Jvb.FOM, builder -> builder.wallClock(slowJoin));
            exercise.run(1, federate);
            assertThat(federate.time()).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @OnEachRti
    void aClockThatFailsAtTheStartLeavesNothingJoined(TestedRti rti) {
        try (Exercise exercise = new Exercise(rti)) {
            TimePolicy broken = TimePolicy.clock(() -> {
                throw new IllegalStateException("no signal");
            });
            assertThatThrownBy(() -> Federates.join(exercise, "a", broken)).hasMessage("no signal");
            assertThat(Federates.join(exercise, "a", TimePolicy.wallClock()).isConnected())
                    .isTrue();
        }
    }
}
