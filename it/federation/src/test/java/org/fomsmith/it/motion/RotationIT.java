package org.fomsmith.it.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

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
}
