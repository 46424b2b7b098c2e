package org.fomsmith.it.jvb;

import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.jvb.interactions.Move;
import org.fomsmith.it.support.TimedExercise;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.TimePolicy;

/** Short forms for tests on the JVB-like FOM. */
final class Federates {
    private Federates() {}

    static Ambassador join(TimedExercise exercise, String name, TimePolicy policy) {
        return exercise.join(Jvb.FOM, builder -> builder.name(name).timePolicy(policy));
    }

    static Move move(int number) {
        return Move.builder().setSpeed(number).build();
    }
}
