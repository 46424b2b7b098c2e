package org.fomsmith.it.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.rti.RtiBackend;

/** A federation of its own for one test, whose federates all run on the test's thread. */
public final class Exercise implements AutoCloseable {
    /** What the federates' problem listeners have heard. A test that expects problems takes them out. */
    public final List<Problem> problems = new ArrayList<>();

    public final String name = "Exercise-" + UUID.randomUUID();
    private final RtiBackend rti;
    private final List<Ambassador> federates = new ArrayList<>();

    public Exercise(RtiBackend rti) {
        this.rti = rti;
    }

    public AmbassadorBuilder builder(Fom fom) {
        return Ambassador.builder(fom).federation(name).rti(rti).onProblem(problems::add);
    }

    /** Joins on the DIS-like FOM. */
    public Ambassador join(String federateName) {
        return join(builder(Dis.FOM).name(federateName));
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

    /** Ticks everyone until a message and its answer have had time to travel. Both RTIs in one JVM deliver at once. */
    public void settle() {
        for (int round = 0; round < 4; round++) {
            List.copyOf(federates).forEach(Ambassador::tick);
        }
    }

    public List<Problem> takeProblems() {
        List<Problem> taken = List.copyOf(problems);
        problems.clear();
        return taken;
    }

    @Override
    public void close() {
        federates.forEach(Ambassador::close);
        assertThat(problems).as("problems that the test did not expect").isEmpty();
    }
}
