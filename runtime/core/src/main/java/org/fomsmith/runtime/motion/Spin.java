package org.fomsmith.runtime.motion;

/** A constant angular velocity over a time: the turn that it makes, and that turn's integrals. */
final class Spin {
    private static final int TERMS = 10;

    private final Vector3 omega;
    private final double t;
    /** f[k] is the sum of (-1)^n x^2n / (2n + k)!, for the angle x: cos x, sin x / x, (1 - cos x) / x^2 and so on. */
    private final double[] f = new double[5];

    Spin(Vector3 omega, double t) {
        this.omega = omega;
        this.t = t;
        double x = omega.length() * Math.abs(t);
        if (x < 1) {
            // The closed forms cancel badly for small angles.
            for (int k = 0; k < f.length; k++) {
                f[k] = series(k, x * x);
            }
        } else {
            f[0] = Math.cos(x);
            f[1] = Math.sin(x) / x;
            f[2] = (1 - f[0]) / (x * x);
            f[3] = (1 - f[1]) / (x * x);
            f[4] = (0.5 - f[2]) / (x * x);
        }
    }

    private static double series(int k, double xSquared) {
        double term = 1;
        for (int i = 2; i <= k; i++) {
            term /= i;
        }
        double sum = 0;
        for (int n = 1; n <= TERMS && term != 0; n++) {
            sum += term;
            term *= -xSquared / ((2 * n + k - 1) * (2 * n + k));
        }
        return sum;
    }

    /** A vector that is fixed in the body, in the axes that the body started with. */
    Vector3 turn(Vector3 v) {
        return combine(v, f[0], f[1], f[2]);
    }

    /** The way covered at a velocity that is fixed in the body. */
    Vector3 integral(Vector3 v) {
        return combine(v, f[1], f[2], f[3]).times(t);
    }

    /** The way covered at a velocity that grows from zero in the body's axes. */
    Vector3 weightedIntegral(Vector3 v) {
        return combine(v, f[1] - f[2], f[2] - f[3], f[3] - f[4]).times(t * t);
    }

    private Vector3 combine(Vector3 v, double along, double across, double axial) {
        return v.times(along).plus(omega.cross(v).times(across * t)).plus(omega.times(omega.dot(v) * axial * t * t));
    }
}
