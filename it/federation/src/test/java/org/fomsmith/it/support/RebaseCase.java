package org.fomsmith.it.support;

import java.time.Duration;
import org.fomsmith.it.fields.objects.Body;

/** A velocity that arrives without a position. */
public final class RebaseCase {
    private RebaseCase() {}

    /** Moves a body along x for a second at 1 m/s and for another at 2 m/s, setting only its velocity. */
    public static void play(Exercise run, Body.Updater body) {
        for (float speed : new float[] {1, 2}) {
            body.put(Body.VX, speed);
            run.settle();
            run.clock().advance(Duration.ofSeconds(1));
        }
        run.settle();
    }
}
