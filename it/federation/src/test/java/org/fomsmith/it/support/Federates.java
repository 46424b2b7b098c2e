package org.fomsmith.it.support;

import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.jvb.interactions.Move;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.TimePolicy;

/** Short forms for tests on the JVB-like FOM. */
public final class Federates {
    private Federates() {}

    public static Ambassador join(Exercise exercise, String name, TimePolicy policy) {
        return exercise.join(Jvb.FOM, builder -> builder.name(name).timePolicy(policy));
    }

    public static Move move(int number) {
        return Move.builder().setSpeed(number).build();
    }
}
