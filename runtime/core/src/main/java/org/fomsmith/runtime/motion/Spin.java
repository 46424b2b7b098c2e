package org.fomsmith.runtime.motion;

import org.fomsmith.runtime.internal.series.TurnSeries;

/** A constant angular velocity over a time: the turn that it makes, and that turn's integrals. */
final class Spin {
    private final Vector3 omega;
    private final double t;
    private final double f1;
    private final double f2;
    private final double f3;
    private final double f4;

    Spin(Vector3 omega, double t) {
        this.omega = omega;
        this.t = t;
        double angleSquared = omega.dot(omega) * t * t;
        this.f1 = TurnSeries.f(1, angleSquared);
        this.f2 = TurnSeries.f(2, angleSquared);
        this.f3 = TurnSeries.f(3, angleSquared);
        this.f4 = TurnSeries.f(4, angleSquared);
    }

    /** The way covered at a velocity that is fixed in the body. */
    Vector3 integral(Vector3 v) {
        return combine(v, f1, f2, f3).times(t);
    }

    /** The way covered at a velocity that grows from zero in the body's axes. */
    Vector3 weightedIntegral(Vector3 v) {
        return combine(v, f1 - f2, f2 - f3, f3 - f4).times(t * t);
    }

    private Vector3 combine(Vector3 v, double along, double across, double axial) {
        return v.times(along).plus(omega.cross(v).times(across * t)).plus(omega.times(omega.dot(v) * axial * t * t));
    }
}
