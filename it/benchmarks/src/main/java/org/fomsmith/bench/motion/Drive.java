package org.fomsmith.bench.motion;

import java.time.Duration;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Rotation;
import org.fomsmith.runtime.motion.Vector3;

/** The way of a vehicle that speeds up and turns. RPR's floats hold its numbers exactly, so that dead reckoning stays on it. */
final class Drive {
    static final int VEHICLES = 10_000;

    /** Frames are short, so that a benchmark's thousands of them span no more than the seconds between two real updates. */
    static final Duration FRAME = Duration.ofNanos(100_000);

    static final Motion START = Motion.of(new Vector3(3_900_000.5, 300_000.25, 5_000_000.125))
            .withVelocity(new Vector3(10, 11, 12))
            .withAcceleration(new Vector3(0.5, 0.25, 0.125))
            .withOrientation(Rotation.ofEuler(0.125, 0.25, 0.375))
            .withAngularVelocity(new Vector3(0.015625, 0.03125, 0.125))
            .withTime(0);

    private Drive() {}

    /** The motion as a model would give it: without a time. */
    static Motion at(double time) {
        return START.at(time).withTime(Double.NaN);
    }
}
