package org.fomsmith.runtime.internal.model;

import static org.fomsmith.runtime.support.motion.MotionField.ACCELERATION_X;
import static org.fomsmith.runtime.support.motion.MotionField.ALGORITHM;
import static org.fomsmith.runtime.support.motion.MotionField.ANGULAR_VELOCITY_X;
import static org.fomsmith.runtime.support.motion.MotionField.FROZEN;
import static org.fomsmith.runtime.support.motion.MotionField.ORIENTATION_X;
import static org.fomsmith.runtime.support.motion.MotionField.POSITION_X;
import static org.fomsmith.runtime.support.motion.MotionField.VELOCITY_X;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.motion.Algorithm;
import org.fomsmith.runtime.motion.DeadReckoning;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Rotation;
import org.fomsmith.runtime.motion.Vector3;
import org.fomsmith.runtime.support.motion.MotionField;
import org.fomsmith.runtime.support.motion.MotionFields;

/**
 * Some of a motion's numbers as they are on the wire, in SI units. The orientation is Euler
 * angles, and the algorithms that end in B have velocity and acceleration in body axes.
 */
@SuppressWarnings(
        "EnumOrdinal") // The fields index an array, which costs far less for each entity than an EnumMap of boxes.
public final class MotionNumbers implements MotionFields {
    private static final int COUNT = MotionField.values().length;

    private static final List<MotionField> VECTORS =
            List.of(POSITION_X, VELOCITY_X, ACCELERATION_X, ORIENTATION_X, ANGULAR_VELOCITY_X);

    private final double[] numbers = new double[COUNT];
    private int present;

    /** No numbers. */
    public MotionNumbers() {}

    /** A motion, as a FOM with the given fields carries it. Without an algorithm or a frozen state, plain velocities say the same. */
    public static MotionNumbers of(
            Motion whole, Predicate<MotionField> carried, DeadReckoning.RvbAcceleration reading) {
        Motion motion = whole.isFrozen() && !carried.test(FROZEN)
                ? whole.withFrozen(false).withAlgorithm(Algorithm.STATIC)
                : whole;
        motion = motion.at(motion.time().orElse(0));
        MotionNumbers fields = new MotionNumbers();
        fields.put(ALGORITHM, (carried.test(ALGORITHM) ? motion.algorithm() : Algorithm.RVW).number());
        fields.put(FROZEN, motion.isFrozen() ? 1 : 0);
        fields.putMoving(motion, reading, true);
        return fields;
    }

    @Override
    public void put(MotionField field, double value) {
        numbers[field.ordinal()] = value;
        present |= 1 << field.ordinal();
    }

    @Override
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
    public boolean covers(MotionNumbers other) {
        return (other.present & ~present) == 0;
    }

    @Override
    public double get(MotionField field) {
        return numbers[field.ordinal()];
    }

    /** Whether a number has been set. */
    public boolean contains(MotionField field) {
        return (present & (1 << field.ordinal())) != 0;
    }

    /** Takes over the numbers that another has. */
    public void putAll(MotionNumbers other) {
        for (int i = 0; i < COUNT; i++) {
            if ((other.present & (1 << i)) != 0) {
                numbers[i] = other.numbers[i];
            }
        }
        present |= other.present;
    }

    /** Whether all numbers are the same as another's. */
    public boolean matches(MotionNumbers other) {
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

    /** Makes each vector absent that has a number which is not finite. Extrapolating with it would destroy the others. */
    public void dropNonFinite() {
        for (MotionField first : VECTORS) {
            int x = first.ordinal();
            if (!(Double.isFinite(numbers[x]) && Double.isFinite(numbers[x + 1]) && Double.isFinite(numbers[x + 2]))) {
                Arrays.fill(numbers, x, x + 3, 0);
                present &= ~(0b111 << x);
            }
        }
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
        return Motion.of(vector(POSITION_X))
                .withVelocity(velocity)
                .withAcceleration(acceleration)
                .withOrientation(orientation)
                .withAngularVelocity(vector(ANGULAR_VELOCITY_X))
                .withAlgorithm(algorithm)
                .withFrozen(get(FROZEN) != 0)
                .withTime(time);
    }

    /** Moves the numbers on by some seconds. Those that the algorithm does not use stay, as the next may use them. */
    public void advance(double seconds, DeadReckoning.RvbAcceleration reading) {
        if (seconds != 0 && get(FROZEN) == 0 && algorithm() != Algorithm.STATIC && isFinite()) {
            Motion later = toMotion(0, reading).at(seconds);
            if (later.isFinite()) {
                int before = present;
                putMoving(later, reading, false);
                present = before;
            }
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

    /** An algorithm that DIS does not define is taken as static. */
    private Algorithm algorithm() {
        return contains(ALGORITHM) ? Algorithm.of((int) get(ALGORITHM)).orElse(Algorithm.STATIC) : Algorithm.RVW;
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

    public void save(SaveOutput out) {
        out.writeInt(present);
        out.writeAll(Arrays.stream(numbers).boxed().toList(), out::writeDouble);
    }

    public static MotionNumbers read(SaveInput in) {
        MotionNumbers read = new MotionNumbers();
        read.present = in.readInt();
        List<Double> saved = in.readAll(in::readDouble);
        for (int index = 0; index < saved.size(); index++) {
            read.numbers[index] = saved.get(index);
        }
        return read;
    }
}
