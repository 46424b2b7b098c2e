package org.fomsmith.it.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.rti.embedded.VirtualClock;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.rti.RtiBackend;

/** A federation of its own for one test, whose federates all run on the test's thread. */
public final class Exercise implements AutoCloseable {
    /** Enough for a few messages and their answers on any RTI inside this JVM. */
    private static final int QUIET_ROUNDS = 4;

    private final String name = "Exercise-" + UUID.randomUUID();
    private final VirtualClock clock = new VirtualClock(Instant.parse("2000-01-01T00:59:50Z"));
    private final List<Problem> problems = new CopyOnWriteArrayList<>();
    private final List<Ambassador> federates = new ArrayList<>();
    private final RtiBackend rti;
    private final int quietRounds;
    private final Runnable rest;

    public Exercise(TestedRti rti) {
        this.rti = rti.backend();
        this.quietRounds = QUIET_ROUNDS * (rti.isPrompt() ? 1 : TestedRti.LONGEST_DELAY + 2);
        this.rest = rti::rest;
    }

    public Exercise(RtiBackend rti) {
        this.rti = rti;
        this.quietRounds = QUIET_ROUNDS;
        this.rest = () -> {};
    }

    public String name() {
        return name;
    }

    RtiBackend backend() {
        return rti;
    }

    /** The wall clock of the federates that join with a FOM. It moves only in {@link #run}. */
    public VirtualClock clock() {
        return clock;
    }

    /** The settings of a federate on the system's clock. */
    public AmbassadorBuilder builder(Fom fom) {
        return into(Ambassador.builder(fom));
    }

    /** Points some settings at this exercise. */
    public AmbassadorBuilder into(AmbassadorBuilder settings) {
        return settings.federation(name).rti(rti).onProblem(problems::add);
    }

    /** Joins on the DIS-like FOM. */
    public Ambassador join(String federateName) {
        return join(Dis.FOM, builder -> builder.name(federateName));
    }

    public Ambassador join(Fom fom) {
        return join(fom, UnaryOperator.identity());
    }

    public Ambassador join(Fom fom, UnaryOperator<AmbassadorBuilder> settings) {
        return join(settings.apply(builder(fom).wallClock(clock)));
    }

    public Ambassador join(AmbassadorBuilder builder) {
        Ambassador federate = builder.join();
        federates.add(federate);
        return federate;
    }

    public void leave(Ambassador federate) {
        federates.remove(federate);
        federate.close();
    }

    /** Ticks each federate once, in the order of joining. */
    public void tick() {
        List.copyOf(federates).forEach(Ambassador::tick);
    }

    /** Ticks until a condition holds. */
    public void await(BooleanSupplier condition) {
        Rounds.until(condition, this::tick);
    }

    public <T> T awaitPresent(Supplier<Optional<T>> value) {
        await(() -> value.get().isPresent());
        return value.get().orElseThrow();
    }

    /** Ticks until an assertion holds, and checks that it still does a while later. */
    public void eventually(Runnable assertion) {
        Rounds.untilPasses(assertion, this::tick);
        settle();
        assertion.run();
    }

    /** Ticks for a while. This sets the steps of a test apart, and lets what should not happen show. */
    public void settle() {
        for (int round = 0; round < quietRounds; round++) {
            tick();
            rest.run();
        }
    }

    /** Lets some seconds pass on the virtual clock, while only the given federates tick. */
    public void run(int seconds, Ambassador... ticking) {
        for (int i = 0; i < seconds * 10; i++) {
            clock.advance(Duration.ofMillis(100));
            List.of(ticking).forEach(Ambassador::tick);
            rest.run();
        }
    }

    /** What the federates' problem listeners have heard. Any problem that is not taken fails the test. */
    public List<Problem> takeProblems() {
        List<Problem> taken = List.copyOf(problems);
        problems.clear();
        return taken;
    }

    /** As {@link #takeProblems}, once there is at least one. */
    public List<Problem> awaitProblems() {
        eventually(() -> assertThat(problems).isNotEmpty());
        return takeProblems();
    }

    @Override
    public void close() {
        federates.forEach(Ambassador::close);
        assertThat(problems).as("problems that the test did not expect").isEmpty();
    }
}
