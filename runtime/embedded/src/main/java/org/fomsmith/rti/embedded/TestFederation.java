package org.fomsmith.rti.embedded;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.model.Fom;

/** A federation on an embedded RTI of its own and a virtual clock, whose federates all run on the test's thread. */
public final class TestFederation implements AutoCloseable {
    private static final Duration STEP = Duration.ofMillis(20);

    private final VirtualClock clock = new VirtualClock(Instant.parse("2000-01-01T00:00:00Z"));
    private final EmbeddedRti rti = EmbeddedRti.create(clock);
    private final List<Ambassador> federates = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    /** A federation with no members yet. The JUnit extension {@code EmbeddedRtiExtension} makes one for each test. */
    public TestFederation() {}

    /** The RTI, to lose, delay or shuffle traffic and to silence a federate. */
    public EmbeddedRti rti() {
        return rti;
    }

    /** The wall clock of the RTI and all federates. */
    public VirtualClock clock() {
        return clock;
    }

    /** Joins a federate with the default settings. */
    public Ambassador join(Fom fom, String name) {
        return join(Ambassador.builder(fom).name(name));
    }

    /** Joins a federate with the given settings, but for the RTI, the federation and the problem listener. */
    public Ambassador join(AmbassadorBuilder settings) {
        Ambassador federate =
                settings.rti(rti).federation("Test").onProblem(problems::add).join();
        federates.add(federate);
        return federate;
    }

    /** Closes a federate, and ticks it no more. */
    public void leave(Ambassador federate) {
        federates.remove(federate);
        federate.close();
    }

    /** Kills a federate without letting it send its last changes or resign. */
    public void crash(Ambassador federate) {
        rti.crash(federate.name());
        federates.remove(federate);
    }

    /** Ticks each federate once, in the order of joining, without moving the clock. */
    public void tick() {
        List.copyOf(federates).forEach(Ambassador::tick);
    }

    /** Lets time pass, with a tick of each federate every 20 ms. */
    public void run(Duration time) {
        for (Duration left = time; left.compareTo(Duration.ZERO) > 0; left = left.minus(STEP)) {
            clock.advance(left.compareTo(STEP) < 0 ? left : STEP);
            tick();
        }
    }

    /** The problems that the federates have had since the last call. Any that are not taken fail the test. */
    public List<Problem> takeProblems() {
        List<Problem> taken = List.copyOf(problems);
        problems.clear();
        return taken;
    }

    /**
     * Closes all federates.
     *
     * @throws AssertionError if one had a problem that was not taken, such as a listener that threw
     */
    @Override
    public void close() {
        List.copyOf(federates).forEach(this::leave);
        List<Problem> unexpected = takeProblems();
        if (!unexpected.isEmpty()) {
            throw new AssertionError(
                    "The federates had problems: " + unexpected,
                    unexpected.get(0).cause().orElse(null));
        }
    }
}
