package org.fomsmith.runtime.motion;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.series.TurnSeries;
import org.jspecify.annotations.Nullable;

/** An orientation: the turn from world axes to body axes. It is immutable, and has no singular attitudes. */
public final class Rotation {
    /** Body axes along the world's. */
    public static final Rotation IDENTITY = ofEuler(0, 0, 0);

    // The body's x and y axes in world coordinates, which are two rows of the world-to-body matrix. They are plain
    // numbers, and give the third row, as a rotation is made for each entity in each frame.
    private final double xx;
    private final double xy;
    private final double xz;
    private final double yx;
    private final double yy;
    private final double yz;

    private Rotation(Vector3 x, Vector3 y) {
        this.xx = x.x();
        this.xy = x.y();
        this.xz = x.z();
        this.yx = y.x();
        this.yy = y.y();
        this.yz = y.z();
    }

    private Vector3 x() {
        return new Vector3(xx, xy, xz);
    }

    private Vector3 y() {
        return new Vector3(yx, yy, yz);
    }

    private Vector3 z() {
        return new Vector3(xy * yz - xz * yy, xz * yx - xx * yz, xx * yy - xy * yx);
    }

    /** From the Euler angles of DIS, in radians: a turn by psi about z, theta about the new y, and phi about the new x. */
    public static Rotation ofEuler(double psi, double theta, double phi) {
        double cosPsi = Math.cos(psi);
        double sinPsi = Math.sin(psi);
        double cosTheta = Math.cos(theta);
        Vector3 nose = new Vector3(cosTheta * cosPsi, cosTheta * sinPsi, -Math.sin(theta));
        Vector3 level = new Vector3(-sinPsi, cosPsi, 0);
        return new Rotation(
                nose, level.times(Math.cos(phi)).plus(nose.cross(level).times(Math.sin(phi))));
    }

    /** The first Euler angle, from -pi to pi. With the nose straight up or down, it takes the roll as well. */
    public double psi() {
        return isVertical() ? Math.atan2(-yx, yy) : Math.atan2(xy, xx);
    }

    /** The second Euler angle, from -pi/2 to pi/2. */
    public double theta() {
        return Math.atan2(-xz, cosTheta());
    }

    /** The third Euler angle, from -pi to pi. */
    public double phi() {
        return isVertical() ? 0 : Math.atan2(yz, z().z());
    }

    /**
     * From the directions of the body's three axes in the world, which are the rows of the direction cosine matrix.
     *
     * @throws IllegalArgumentException unless they are of length one, at right angles and right-handed, to within 1e-6
     * @since 1.1
     */
    public static Rotation ofAxes(Vector3 x, Vector3 y, Vector3 z) {
        double error = Math.abs(x.length() - 1)
                + Math.abs(y.length() - 1)
                + Math.abs(x.dot(y))
                + x.cross(y).minus(z).length();
        if (!(error <= 1e-6)) {
            throw new IllegalArgumentException("These are not the axes of a rotation: " + List.of(x, y, z));
        }
        return new Rotation(x, y);
    }

    private boolean isVertical() {
        return cosTheta() < 1e-10;
    }

    private double cosTheta() {
        return Math.sqrt(xx * xx + xy * xy);
    }

    /** A vector in world axes, in body axes. */
    public Vector3 toBody(Vector3 world) {
        return new Vector3(
                xx * world.x() + xy * world.y() + xz * world.z(),
                yx * world.x() + yy * world.y() + yz * world.z(),
                z().dot(world));
    }

    /** A vector in body axes, in world axes. */
    public Vector3 toWorld(Vector3 body) {
        Vector3 z = z();
        return new Vector3(
                xx * body.x() + yx * body.y() + z.x() * body.z(),
                xy * body.x() + yy * body.y() + z.y() * body.z(),
                xz * body.x() + yz * body.y() + z.z() * body.z());
    }

    /** The smallest angle that turns this orientation into another, in radians. It does not jump where an Euler angle wraps. */
    public double angleTo(Rotation other) {
        return turnTo(other).length();
    }

    /** This orientation, followed by a turn that is given in its body axes. */
    Rotation then(Rotation turn) {
        return new Rotation(unit(toWorld(turn.x())), unit(toWorld(turn.y())));
    }

    /** Takes the rounding out of an axis's length, which would otherwise grow from turn to turn. */
    private static Vector3 unit(Vector3 axis) {
        return axis.times(1.5 - axis.dot(axis) / 2);
    }

    /** The turn, in this orientation's body axes, that leads to another. */
    Rotation relative(Rotation other) {
        return new Rotation(toBody(other.x()), toBody(other.y()));
    }

    /** This orientation after turning about an axis in body coordinates, by an angle that is the axis's length. */
    public Rotation turned(Vector3 turn) {
        double angleSquared = turn.dot(turn);
        double across = TurnSeries.f(1, angleSquared);
        double axial = TurnSeries.f(2, angleSquared);
        double along = 1 - angleSquared * axial;
        double u = turn.x();
        double v = turn.y();
        double w = turn.z();
        return then(new Rotation(
                new Vector3(along + axial * u * u, axial * u * v + across * w, axial * u * w - across * v),
                new Vector3(axial * u * v - across * w, along + axial * v * v, axial * v * w + across * u)));
    }

    /** The argument of {@link #turned} that leads to another orientation the short way. */
    public Vector3 turnTo(Rotation other) {
        Rotation r = relative(other);
        Vector3 sine = new Vector3(r.y().z() - r.z().y(), r.z().x() - r.x().z(), r.x().y() - r.y().x()).times(0.5);
        double cosine = (r.x().x() + r.y().y() + r.z().z() - 1) / 2;
        double angle = Math.atan2(sine.length(), cosine);
        if (sine.length() > 1e-8 || cosine > 0) {
            return sine.length() == 0 ? sine : sine.times(angle / sine.length());
        }
        // Half a turn has no sine to give its axis, but any vector plus its image lies along that.
        Vector3 axis = Stream.of(
                        r.x().plus(new Vector3(1, 0, 0)),
                        r.y().plus(new Vector3(0, 1, 0)),
                        r.z().plus(new Vector3(0, 0, 1)))
                .max(Comparator.comparingDouble(Vector3::length))
                .orElseThrow();
        return axis.times(angle / axis.length());
    }

    boolean isFinite() {
        return x().isFinite() && y().isFinite();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rotation that && x().equals(that.x()) && y().equals(that.y());
    }

    @Override
    public int hashCode() {
        return Objects.hash(x(), y());
    }

    @Override
    public String toString() {
        return "Rotation[psi=" + psi() + ", theta=" + theta() + ", phi=" + phi() + "]";
    }
}
