package org.fomsmith.it.spacefom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import org.fomsmith.it.orbit.Orbit;
import org.fomsmith.it.orbit.objects.ReferenceFrame;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.spacefom.frames.FrameState;
import org.fomsmith.spacefom.frames.Frames;
import org.hipparchus.geometry.euclidean.threed.Rotation;
import org.hipparchus.geometry.euclidean.threed.RotationConvention;
import org.hipparchus.geometry.euclidean.threed.Vector3D;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The Earth moves along y at 30 from x = 1000 about the Sun, and a frame in it spins about z. The Moon rests at y = 500. */
class FramesIT {
    private static final double RATE = 0.1;
    private static final Vector3D SPIN = new Vector3D(0, 0, RATE);

    private final TestFederation federation = new TestFederation();
    private final Frames published = Frames.of(federation.join(Orbit.FOM, "publisher"), Orbit.FOM);
    private final Ambassador viewer = federation.join(Orbit.FOM, "viewer");
    private final Frames frames = Frames.of(viewer, Orbit.FOM);

    @BeforeEach
    void publish() {
        published.put("Sun", "", FrameState.of(Vector3D.ZERO, Vector3D.ZERO, 0));
        published.put("Earth", "Sun", FrameState.of(new Vector3D(1000, 0, 0), new Vector3D(0, 30, 0), 0));
        published.put("Moon", "Sun", FrameState.of(new Vector3D(0, 500, 0), Vector3D.ZERO, 0));
        published.put(
                "Fixed",
                "Earth",
                new FrameState(
                        Vector3D.ZERO,
                        Vector3D.ZERO,
                        new Rotation(Vector3D.PLUS_K, 0.5, RotationConvention.FRAME_TRANSFORM),
                        SPIN,
                        0));
        federation.run(Duration.ofMillis(100));
    }

    @AfterEach
    void close() {
        federation.close();
    }

    private static void assertNear(Vector3D actual, double x, double y, double z) {
        assertThat(actual.toArray()).containsExactly(new double[] {x, y, z}, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 7, -3})
    void aPointOnTheSpinningFrameMatchesTheClosedForm(double t) {
        FrameState seen = frames.transform(FrameState.of(new Vector3D(6, 0, 2), Vector3D.ZERO, t), "Fixed", "Moon");

        double cos = Math.cos(0.5 + RATE * t);
        double sin = Math.sin(0.5 + RATE * t);
        assertNear(seen.position(), 1000 + 6 * cos, 30 * t + 6 * sin - 500, 2);
        assertNear(seen.velocity(), -6 * RATE * sin, 30 + 6 * RATE * cos, 0);
        assertNear(seen.attitude().applyInverseTo(Vector3D.PLUS_I), cos, sin, 0);
        assertNear(seen.angularVelocity(), 0, 0, RATE);
    }

    @Test
    void aTiltedBodysSpinAddsToTheFramesInItsOwnAxes() {
        Rotation rolled = new Rotation(Vector3D.PLUS_I, Math.PI / 2, RotationConvention.FRAME_TRANSFORM);
        FrameState seen = frames.transform(
                new FrameState(Vector3D.ZERO, Vector3D.ZERO, rolled, new Vector3D(2, 0, 0), 0), "Fixed", "Sun");

        assertNear(seen.angularVelocity(), 2, RATE, 0);
        assertNear(seen.attitude().applyInverseTo(Vector3D.PLUS_K), Math.sin(0.5), -Math.cos(0.5), 0);
    }

    @Test
    void theWayBackGivesTheSameState() {
        FrameState start = new FrameState(
                new Vector3D(1, 2, 3), new Vector3D(4, 5, 6), new Rotation(1, 2, 3, 4, true), new Vector3D(7, 8, 9), 5);
        FrameState back = frames.transform(frames.transform(start, "Moon", "Fixed"), "Fixed", "Moon");

        assertNear(back.position(), 1, 2, 3);
        assertNear(back.velocity(), 4, 5, 6);
        assertNear(back.angularVelocity(), 7, 8, 9);
        assertThat(Rotation.distance(back.attitude(), start.attitude())).isLessThan(1e-12);
    }

    /** Axes that are turned by a about z see the parent's x at -a. By the FOM's q v q*, that is the quaternion (cos a/2, 0, 0, -sin a/2). */
    @Test
    void theQuaternionOnTheWireIsTheFomsLeftTransformation() {
        assertThat(((ReferenceFrame) viewer.find("Fixed").orElseThrow())
                        .getState()
                        .toArray())
                .containsExactly(
                        new double[] {0, 0, 0, 0, 0, 0, Math.cos(0.25), 0, 0, -Math.sin(0.25), 0, 0, RATE, 0},
                        within(1e-15));
    }

    @Test
    void framesThatAreNotLinkedAreNamed() {
        published.put("A", "B", FrameState.of(Vector3D.ZERO, Vector3D.ZERO, 0));

        assertThatThrownBy(() -> published.transform(FrameState.of(Vector3D.ZERO, Vector3D.ZERO, 0), "A", "Moon"))
                .hasMessageContaining("[A, B] and [Moon, Sun]");
    }

    @Test
    void anotherFederatesFrameCannotBeSet() {
        assertThatThrownBy(() -> frames.put("Moon", "Sun", FrameState.of(Vector3D.ZERO, Vector3D.ZERO, 0)))
                .hasMessageContaining("another federate's");
    }

    @ParameterizedTest
    @CsvSource({"Sun, Fixed, 0, own ancestor", "Star, '', 0, is the root", "Probe, Sun, NaN, not finite"})
    void anImpossibleFrameIsRefused(String name, String parent, double time, String cause) {
        assertThatThrownBy(() -> published.put(name, parent, FrameState.of(Vector3D.ZERO, Vector3D.ZERO, time)))
                .hasMessageContaining(cause);
    }
}
