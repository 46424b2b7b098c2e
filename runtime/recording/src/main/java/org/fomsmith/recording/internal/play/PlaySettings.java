package org.fomsmith.recording.internal.play;

import java.time.Duration;
import java.util.List;

/**
 * How to play a recording.
 *
 * @param speed a multiple of the recorded one, or infinity. It does not count in logical time
 * @param from a time since the start or, in logical time, a timestamp
 * @param classes patterns, or none for all classes
 */
public record PlaySettings(double speed, boolean inLogicalTime, Duration from, List<String> classes) {
    public PlaySettings {
        if (!(speed > 0)) {
            throw new IllegalArgumentException("The speed must be positive, but is " + speed);
        }
        if (from.isNegative()) {
            throw new IllegalArgumentException("A replay cannot start at " + from);
        }
    }
}
