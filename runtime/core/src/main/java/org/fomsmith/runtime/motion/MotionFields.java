package org.fomsmith.runtime.motion;

import static org.fomsmith.runtime.motion.MotionField.ACCELERATION_X;
import static org.fomsmith.runtime.motion.MotionField.ALGORITHM;
import static org.fomsmith.runtime.motion.MotionField.ANGULAR_VELOCITY_X;
import static org.fomsmith.runtime.motion.MotionField.FROZEN;
import static org.fomsmith.runtime.motion.MotionField.ORIENTATION_X;
import static org.fomsmith.runtime.motion.MotionField.POSITION_X;
import static org.fomsmith.runtime.motion.MotionField.VELOCITY_X;

import java.util.Arrays;
import java.util.Set;

/**
 * For generated code and the runtime: some of a motion's numbers as they are on the wire, in SI units. The orientation is Euler
 * angles, and the algorithms that end in B have velocity and acceleration in body axes.
 */
@SuppressWarnings(
        "EnumOrdinal") // The fields index an array, which costs far less for each entity than an EnumMap of boxes.
public final class MotionFields {
    private static final int COUNT = MotionField.values().length;

    private final double[] numbers = new double[COUNT];
    private int present;

    /** No numbers. */
    public MotionFields() {}

    /** A motion, as a FOM with the given fields carries it. Without an algorithm or a frozen state, plain velocities say the same. */
    public static MotionFields of(Motion whole, Set<MotionField> carried, DeadReckoning.RvbAcceleration reading) {
        Motion motion = whole.isFrozen() && !carried.contains(FROZEN)
                ? whole.withFrozen(false).withAlgorithm(Algorithm.STATIC)
                : whole;
        motion = motion.at(Double.isNaN(motion.time()) ? 0 : motion.time());
        MotionFields fields = new MotionFields();
        fields.put(ALGORITHM, (carried.contains(ALGORITHM) ? motion.algorithm() : Algorithm.RVW).number());
        fields.put(FROZEN, motion.isFrozen() ? 1 : 0);
        fields.putMoving(motion, reading, true);
        return fields;
    }

    /** Sets a number. */
    public void put(MotionField field, double value) {
        numbers[field.ordinal()] = value;
        present |= 1 << field.ordinal();
    }

    /** Sets all numbers to 0. */
    public void putZeros() {
        Arrays.fill(numbers, 0);
        present = (1 << COUNT) - 1;
    }

    /** Makes all numbers absent. */
    public void clear() {
        Arrays.fill(numbers, 0);
        present = 0;
    }

    /** Whether it has every number that other fields have. */
    public boolean covers(MotionFields other) {
        return (other.present & ~present) == 0;
    }

    /** A number, which is 0 if it is absent. */
    public double get(MotionField field) {
        return numbers[field.ordinal()];
    }

    /** Whether a number has been set. */
    public boolean contains(MotionField field) {
        return (present & (1 << field.ordinal())) != 0;
    }

    /** Takes over the numbers that another has. */
    public void putAll(MotionFields other) {
        for (int i = 0; i < COUNT; i++) {
            if ((other.present & (1 << i)) != 0) {
                numbers[i] = other.numbers[i];
            }
        }
        present |= other.present;
    }

    /** Whether all numbers are the same as another's. */
    public boolean matches(MotionFields other) {
        return Arrays.equals(numbers, other.numbers);
    }

    /** Whether no number is infinite or NaN. */
    public boolean isFinite() {
        boolean finite = true;
        for (double number : numbers) {
            finite &= Double.isFinite(number);
        }
        return finite;
    }

    /** The motion that these numbers stand for. Where no algorithm is given, everything is extrapolated in world axes. */
    public Motion toMotion(double time, DeadReckoning.RvbAcceleration reading) {
        Algorithm algorithm = algorithm();
        Vector3 euler = vector(ORIENTATION_X);
        Rotation orientation = Rotation.ofEuler(euler.x(), euler.y(), euler.z());
        Vector3 velocity = vector(VELOCITY_X);
        Vector3 acceleration = vector(ACCELERATION_X).plus(turning(velocity, reading));
        if (algorithm.usesBodyAxes()) {
            velocity = orientation.toWorld(velocity);
            acceleration = orientation.toWorld(acceleration);
        }
        return new Motion(
                time,
                vector(POSITION_X),
                velocity,
                acceleration,
                orientation,
                vector(ANGULAR_VELOCITY_X),
                algorithm,
                get(FROZEN) != 0);
    }

    /** Moves the numbers on by some seconds. Those that the algorithm does not use stay, as the next may use them. */
    public void advance(double seconds, DeadReckoning.RvbAcceleration reading) {
        if (seconds != 0 && get(FROZEN) == 0 && algorithm() != Algorithm.STATIC) {
            int before = present;
            putMoving(toMotion(0, reading).at(seconds), reading, false);
            present = before;
        }
    }

    private void putMoving(Motion motion, DeadReckoning.RvbAcceleration reading, boolean all) {
        Algorithm algorithm = algorithm();
        Rotation orientation = motion.orientation();
        Vector3 velocity = algorithm.usesBodyAxes() ? orientation.toBody(motion.velocity()) : motion.velocity();
        put(POSITION_X, motion.position());
        if (all || algorithm.rotates()) {
            put(ORIENTATION_X, new Vector3(orientation.psi(), orientation.theta(), orientation.phi()));
            put(ANGULAR_VELOCITY_X, motion.angularVelocity());
        }
        if (all || algorithm.accelerates()) {
            put(VELOCITY_X, velocity);
            Vector3 acceleration =
                    algorithm.usesBodyAxes() ? orientation.toBody(motion.acceleration()) : motion.acceleration();
            put(ACCELERATION_X, acceleration.minus(turning(velocity, reading)));
        }
    }

    /** What one reading of RVB leaves out of the acceleration that is sent. */
    private Vector3 turning(Vector3 bodyVelocity, DeadReckoning.RvbAcceleration reading) {
        return algorithm() == Algorithm.RVB && reading == DeadReckoning.RvbAcceleration.WITHOUT_TURN
                ? vector(ANGULAR_VELOCITY_X).cross(bodyVelocity)
                : Vector3.ZERO;
    }

    private Algorithm algorithm() {
        return contains(ALGORITHM) ? Algorithm.of((long) get(ALGORITHM)) : Algorithm.RVW;
    }

    private Vector3 vector(MotionField first) {
        return new Vector3(numbers[first.ordinal()], numbers[first.ordinal() + 1], numbers[first.ordinal() + 2]);
    }

    private void put(MotionField first, Vector3 vector) {
        // Adding zero turns a negative zero into the plain one, so that equal motions give equal values.
        numbers[first.ordinal()] = vector.x() + 0.0;
        numbers[first.ordinal() + 1] = vector.y() + 0.0;
        numbers[first.ordinal() + 2] = vector.z() + 0.0;
        present |= 0b111 << first.ordinal();
    }
}
