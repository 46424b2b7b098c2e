package org.fomsmith.it.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.fomsmith.runtime.motion.Rotation;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.api.Test;

class RotationIT {
    private static final Vector3 X = new Vector3(1, 0, 0);
    private static final Vector3 Y = new Vector3(0, 1, 0);
    private static final Vector3 Z = new Vector3(0, 0, 1);

    @Test
    void itComesBackExactlyFromItsAxes() {
        Rotation turned = Rotation.ofEuler(0.3, -1.1, 2.5).turned(new Vector3(0.1, 0.2, 0.3));

        assertThat(Rotation.ofAxes(turned.toWorld(X), turned.toWorld(Y), turned.toWorld(Z)))
                .isEqualTo(turned);
    }

    @Test
    void aNoseAlongYIsAQuarterTurnOfHeading() {
        assertThat(Rotation.ofAxes(Y, X.times(-1), Z).psi()).isEqualTo(Math.PI / 2);
    }

    @Test
    void leftHandedAxesAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Rotation.ofAxes(X, Y, Z.times(-1)));
    }

    @Test
    void itsAxesStayOfLengthOneAndAtRightAnglesThroughAMillionTurns() {
        Random random = new Random(20);
        Rotation turned = Rotation.IDENTITY;
        for (int i = 0; i < 1_000_000; i++) {
            turned = turned.turned(new Vector3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()));
        }

        assertThat(turned.toWorld(X).length()).isCloseTo(1, within(1e-14));
        assertThat(turned.toWorld(Z).length()).isCloseTo(1, within(1e-14));
        assertThat(turned.toWorld(X).dot(turned.toWorld(Y))).isCloseTo(0, within(1e-14));
    }
}
