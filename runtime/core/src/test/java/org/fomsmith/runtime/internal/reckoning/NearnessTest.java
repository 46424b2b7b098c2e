package org.fomsmith.runtime.internal.reckoning;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.fomsmith.runtime.motion.Algorithm;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Rotation;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NearnessTest {
    private static final double METRES = 1;

    private final Random random = new Random(20);

    private Vector3 vector(double size) {
        return new Vector3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).times(size);
    }

    private Motion anyMotion() {
        Vector3 euler = vector(2);
        return Motion.of(vector(6e6))
                .withVelocity(vector(20))
                .withAcceleration(vector(2))
                .withOrientation(Rotation.ofEuler(euler.x(), euler.y(), euler.z()))
                .withAngularVelocity(vector(0.5))
                .withTime(0);
    }

    private Motion ofAnyKind(Motion motion) {
        return motion.withAlgorithm(Algorithm.of(1 + random.nextInt(9)).orElseThrow())
                .withFrozen(random.nextInt(10) == 0);
    }

    /** About as far from a motion as the thresholds allow. */
    private Motion beside(Motion motion, double radians) {
        return motion.withPosition(motion.position().plus(vector(METRES / 2)))
                .withVelocity(motion.velocity().plus(vector(1)))
                .withOrientation(motion.orientation().turned(vector(radians / 2)))
                .withAngularVelocity(motion.angularVelocity().plus(vector(radians)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-5, 0.05, 1, 3})
    void itIsNeverCertainOfATruthThatIsBeyondAThreshold(double radians) {
        int certain = 0;
        for (int i = 0; i < 20_000; i++) {
            Motion model = ofAnyKind(anyMotion());
            double moved = random.nextDouble(5);
            double now = moved + random.nextDouble(-0.05, 0.3);
            Motion near = beside(model.at(moved), radians);
            Motion truth = random.nextBoolean() ? near : ofAnyKind(near);

            if (Nearness.isCertain(Nearness.numbersOf(model), now, truth, now - moved, METRES, radians)) {
                certain++;
                assertThat(model.at(now)
                                .position()
                                .minus(truth.at(now).position())
                                .length())
                        .isLessThan(METRES + 1e-6);
                assertThat(model.at(now).orientation().angleTo(truth.at(now).orientation()))
                        .isLessThan(radians);
            }
        }
        assertThat(certain).isGreaterThan(1000);
    }

    @Test
    void itIsCertainOfATruthThatIsJustWithinBoth() {
        for (int i = 0; i < 1000; i++) {
            Motion model = anyMotion();
            Motion exact = model.at(random.nextDouble(5));
            Vector3 some = vector(1);
            Vector3 direction = some.times(0.99 / some.length());
            Motion truth = exact.withPosition(exact.position().plus(direction.times(METRES)))
                    .withOrientation(exact.orientation().turned(direction.times(0.05)));

            assertThat(Nearness.isCertain(
                            Nearness.numbersOf(model), truth.time().orElseThrow() + 0.02, truth, 0.02, METRES, 0.05))
                    .isTrue();
        }
    }
}
