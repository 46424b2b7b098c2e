package org.fomsmith.it.support;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;
import org.fomsmith.rti.embedded.VirtualClock;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.model.Fom;

/** An exercise on a virtual clock. */
public final class TimedExercise implements AutoCloseable {
    public final VirtualClock clock = new VirtualClock(Instant.parse("2000-01-01T00:59:50Z"));
    public final Exercise exercise;

    public TimedExercise(TestedRti rti) {
        exercise = new Exercise(rti.backend());
    }

    public Ambassador join(Fom fom) {
        return join(fom, UnaryOperator.identity());
    }

    public Ambassador join(Fom fom, UnaryOperator<AmbassadorBuilder> settings) {
        return exercise.join(settings.apply(exercise.builder(fom).wallClock(clock)));
    }

    public void settle() {
        exercise.settle();
    }

    /** Lets some seconds pass, while only the given federates tick. */
    public void run(int seconds, Ambassador... federates) {
        for (int i = 0; i < seconds * 10; i++) {
            clock.advance(Duration.ofMillis(100));
            List.of(federates).forEach(Ambassador::tick);
        }
    }

    @Override
    public void close() {
        exercise.close();
    }
}
