package org.fomsmith.bench.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The floor does the work that it is compared with. */
class MotionFloorTest {
    private final MotionFloor floor = new MotionFloor(Drive.START);
    private final MotionFloor.Pose pose = new MotionFloor.Pose();

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.01, 2, 7.9, 8.1, 100})
    void itExtrapolatesAsAMotionDoes(double time) {
        floor.extrapolate(time, pose);

        MotionFloor.Pose expected = MotionFloor.poseOf(Drive.at(time));
        assertThat(pose.axes).containsExactly(expected.axes, within(1e-14));
        assertThat(new double[] {pose.x, pose.y, pose.z})
                .containsExactly(new double[] {expected.x, expected.y, expected.z}, within(1e-8));
    }

    @ParameterizedTest
    @CsvSource({"0.99, 2.99, false", "1.01, 0, true", "0, 3.01, true"})
    void itHasTheDefaultThresholds(double metres, double degrees, boolean isOff) {
        Motion model = Drive.at(3);
        Motion truth = model.withPosition(model.position().plus(new Vector3(0, metres, 0)))
                .withOrientation(model.orientation().turned(new Vector3(Math.toRadians(degrees), 0, 0)));

        assertThat(floor.isOff(3, MotionFloor.poseOf(truth), pose)).isEqualTo(isOff);
    }
}
