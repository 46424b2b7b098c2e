package org.fomsmith.recording.internal.audit;

import org.fomsmith.runtime.motion.DeadReckoning;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;

/**
 * How far an update is from where the one before had put its object, less what a sender that keeps its thresholds could not have avoided.
 *
 * @param metres the whole distance
 * @param radians the whole angle
 */
record Deviation(double metres, double radians, boolean breaksPosition, boolean breaksOrientation) {
    /** A sender notices a broken threshold only in its next frame, so it is given twice the threshold. */
    private static final double MARGIN = 2;

    /**
     * One reading of the time between two updates, in seconds.
     *
     * @param doubt by how much it may be off
     * @param frame how long a manoeuvre may have gone on before the sender could tell of it
     */
    record Interval(double length, double doubt, double frame) {}

    static Deviation of(Motion before, Motion after, Interval interval, DeadReckoning thresholds) {
        Motion expected = before.at(before.time().orElseThrow() + interval.length());
        double metres = expected.position().minus(after.position()).length();
        double radians = expected.orientation().angleTo(after.orientation());
        return new Deviation(
                metres,
                radians,
                metres
                        > MARGIN * thresholds.positionThreshold()
                                + unavoidable(expected.velocity(), after.velocity(), interval),
                radians
                        > MARGIN * thresholds.orientationThreshold()
                                + unavoidable(expected.angularVelocity(), after.angularVelocity(), interval));
    }

    private static double unavoidable(Vector3 expectedRate, Vector3 rate, Interval interval) {
        return rate.minus(expectedRate).length() * interval.frame()
                + Math.max(rate.length(), expectedRate.length()) * interval.doubt();
    }
}
