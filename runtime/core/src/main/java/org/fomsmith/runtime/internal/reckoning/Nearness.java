package org.fomsmith.runtime.internal.reckoning;

import org.fomsmith.runtime.internal.series.TurnSeries;
import org.fomsmith.runtime.motion.Algorithm;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.jspecify.annotations.Nullable;

/**
 * Shows cheaply, and without garbage, that a model is within the thresholds of the truth. For most moves it is. Where this cannot show it, both
 * have to be extrapolated and compared.
 */
final class Nearness {
    /** A trace is not this exact, so that thresholds of less than a microradian are left to the comparison. */
    private static final double ROUNDING = 1e-13;

    // Each is a vector of the model, at this place in the numbers. One array keeps them together in memory.
    // All but the angular velocity are followed by their first and second derivative.
    private static final int POSITION = 0;
    private static final int SPIN = 9;
    private static final int X_AXIS = 12;
    private static final int Y_AXIS = 21;

    private Nearness() {}

    /** The numbers of a model, for the other methods. They are empty where there is none or it follows an arc, and then show nothing. */
    static double[] numbersOf(@Nullable Motion model) {
        if (model == null || followsArc(model)) {
            return new double[0];
        }
        Motion used = model.isFrozen() ? model.withFrozen(false).withAlgorithm(Algorithm.STATIC) : model;
        used = used.withTime(0).at(0);
        Vector3 spin = used.orientation().toWorld(used.angularVelocity());
        Vector3 x = used.orientation().toWorld(new Vector3(1, 0, 0));
        Vector3 y = used.orientation().toWorld(new Vector3(0, 1, 0));
        Vector3[] vectors = {
            used.position(),
            used.velocity(),
            used.acceleration(),
            used.angularVelocity(),
            x,
            spin.cross(x),
            spin.cross(spin.cross(x)),
            y,
            spin.cross(y),
            spin.cross(spin.cross(y))
        };
        double[] numbers = new double[3 * vectors.length];
        for (int i = 0; i < vectors.length; i++) {
            numbers[3 * i] = vectors[i].x();
            numbers[3 * i + 1] = vectors[i].y();
            numbers[3 * i + 2] = vectors[i].z();
        }
        return numbers;
    }

    private static boolean followsArc(Motion motion) {
        return motion.algorithm().usesBodyAxes() && motion.algorithm().rotates();
    }

    /**
     * Whether the two are certain to be within a distance and an angle, when each is extrapolated by its age. It is one long method so that the JIT
     * compiles it by itself. Inlined into a tick, its vectors would be allocated.
     */
    static boolean isCertain(double[] model, double age, Motion truth, double truthAge, double metres, double radians) {

        if (model.length == 0 || followsArc(truth)) {
            return false;
        }
        double t = truth.isFrozen() || truth.algorithm() == Algorithm.STATIC ? 0 : truthAge;
        double halfSquare = truth.algorithm().accelerates() ? t * t / 2 : 0;
        Vector3 p = truth.position();
        Vector3 speed = truth.velocity();
        Vector3 a = truth.acceleration();
        double x = sum(model, POSITION, age, age * age / 2) - (p.x() + speed.x() * t + a.x() * halfSquare);
        double y = sum(model, POSITION + 1, age, age * age / 2) - (p.y() + speed.y() * t + a.y() * halfSquare);
        double z = sum(model, POSITION + 2, age, age * age / 2) - (p.z() + speed.z() * t + a.z() * halfSquare);
        boolean isNear = x * x + y * y + z * z <= metres * metres;

        // The angle is taken at the truth's own time. From there it grows no faster than the angular velocities differ.
        double u = model[SPIN];
        double v = model[SPIN + 1];
        double w = model[SPIN + 2];
        Vector3 spin = truth.algorithm().rotates() && !truth.isFrozen() ? truth.angularVelocity() : Vector3.ZERO;
        double left = radians
                - Math.abs(truthAge) * (Math.abs(u - spin.x()) + Math.abs(v - spin.y()) + Math.abs(w - spin.z()));
        double lead = age - truthAge;
        double angleSquared = (u * u + v * v + w * w) * lead * lead;
        double first = TurnSeries.f(1, angleSquared) * lead;
        double second = TurnSeries.f(2, angleSquared) * lead * lead;
        Vector3 nose = truth.orientation().toBody(axis(model, X_AXIS, first, second));
        Vector3 wing = truth.orientation().toBody(axis(model, Y_AXIS, first, second));
        // The trace of a turn is 1 + 2 cos of its angle, and three terms of the cosine's series are never below it.
        double trace = nose.x() + wing.y() + nose.x() * wing.y() - nose.y() * wing.x();
        return isNear
                && (left >= Math.PI
                        || (left >= 0 && trace >= 3 - left * left * (1 - left * left * (1.0 / 12)) + ROUNDING));
    }

    private static Vector3 axis(double[] model, int at, double first, double second) {
        return new Vector3(
                sum(model, at, first, second), sum(model, at + 1, first, second), sum(model, at + 2, first, second));
    }

    /** A coordinate, plus multiples of its two derivatives. */
    private static double sum(double[] model, int at, double first, double second) {
        return model[at] + model[at + 3] * first + model[at + 6] * second;
    }
}
