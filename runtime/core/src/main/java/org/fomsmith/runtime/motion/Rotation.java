package org.fomsmith.runtime.motion;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An orientation: the turn from world axes to body axes. It is immutable, and has no singular attitudes. */
public final class Rotation {
    /** Body axes along the world's. */
    public static final Rotation IDENTITY = ofEuler(0, 0, 0);

    /** The body's axes in world coordinates, which are the rows of the world-to-body matrix. */
    private final Vector3 x;

    private final Vector3 y;
    private final Vector3 z;

    private Rotation(Vector3 x, Vector3 y, Vector3 z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** From the Euler angles of DIS, in radians: a turn by psi about z, theta about the new y, and phi about the new x. */
    public static Rotation ofEuler(double psi, double theta, double phi) {
        Vector3 nose = new Vector3(Math.cos(theta) * Math.cos(psi), Math.cos(theta) * Math.sin(psi), -Math.sin(theta));
        Vector3 level = new Vector3(-Math.sin(psi), Math.cos(psi), 0);
        Vector3 wing = level.times(Math.cos(phi)).plus(nose.cross(level).times(Math.sin(phi)));
        return new Rotation(nose, wing, nose.cross(wing));
    }

    /** The first Euler angle, from -pi to pi. With the nose straight up or down, it takes the roll as well. */
    public double psi() {
        return isVertical() ? Math.atan2(-y.x(), y.y()) : Math.atan2(x.y(), x.x());
    }

    /** The second Euler angle, from -pi/2 to pi/2. */
    public double theta() {
        return Math.atan2(-x.z(), Math.hypot(x.x(), x.y()));
    }

    /** The third Euler angle, from -pi to pi. */
    public double phi() {
        return isVertical() ? 0 : Math.atan2(y.z(), z.z());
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
        return new Rotation(x, y, z);
    }

    private boolean isVertical() {
        return Math.hypot(x.x(), x.y()) < 1e-10;
    }

    /** A vector in world axes, in body axes. */
    public Vector3 toBody(Vector3 world) {
        return new Vector3(x.dot(world), y.dot(world), z.dot(world));
    }

    /** A vector in body axes, in world axes. */
    public Vector3 toWorld(Vector3 body) {
        return x.times(body.x()).plus(y.times(body.y())).plus(z.times(body.z()));
    }

    /** The smallest angle that turns this orientation into another, in radians. It does not jump where an Euler angle wraps. */
    public double angleTo(Rotation other) {
        return turnTo(other).length();
    }

    /** This orientation, followed by a turn that is given in its body axes. */
    Rotation then(Rotation turn) {
        return new Rotation(toWorld(turn.x), toWorld(turn.y), toWorld(turn.z));
    }

    /** The turn, in this orientation's body axes, that leads to another. */
    Rotation relative(Rotation other) {
        return new Rotation(toBody(other.x), toBody(other.y), toBody(other.z));
    }

    /** This orientation after turning about an axis in body coordinates, by an angle that is the axis's length. */
    public Rotation turned(Vector3 turn) {
        Spin spin = new Spin(turn, 1);
        return then(new Rotation(
                spin.turn(new Vector3(1, 0, 0)), spin.turn(new Vector3(0, 1, 0)), spin.turn(new Vector3(0, 0, 1))));
    }

    /** The argument of {@link #turned} that leads to another orientation the short way. */
    public Vector3 turnTo(Rotation other) {
        Rotation r = relative(other);
        Vector3 sine = new Vector3(r.y.z() - r.z.y(), r.z.x() - r.x.z(), r.x.y() - r.y.x()).times(0.5);
        double cosine = (r.x.x() + r.y.y() + r.z.z() - 1) / 2;
        double angle = Math.atan2(sine.length(), cosine);
        if (sine.length() > 1e-8 || cosine > 0) {
            return sine.length() == 0 ? sine : sine.times(angle / sine.length());
        }
        // Half a turn has no sine to give its axis, but any vector plus its image lies along that.
        Vector3 axis = Stream.of(
                        r.x.plus(new Vector3(1, 0, 0)), r.y.plus(new Vector3(0, 1, 0)), r.z.plus(new Vector3(0, 0, 1)))
                .max(Comparator.comparingDouble(Vector3::length))
                .orElseThrow();
        return axis.times(angle / axis.length());
    }

    boolean isFinite() {
        return x.isFinite() && y.isFinite();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rotation that && x.equals(that.x) && y.equals(that.y);
    }

    @Override
    public int hashCode() {
        return Objects.hash(x, y);
    }

    @Override
    public String toString() {
        return "Rotation[psi=" + psi() + ", theta=" + theta() + ", phi=" + phi() + "]";
    }
}
