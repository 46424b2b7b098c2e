package org.fomsmith.examples.formation;

import org.fomsmith.modules.Input;
import org.fomsmith.modules.IntegratedModule;
import org.fomsmith.modules.Output;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Rotation;
import org.fomsmith.runtime.motion.Vector3;

/** A body in free space, with the same inertia about every axis. Its state is position, velocity, a quaternion and its spin. */
final class RigidBody extends IntegratedModule {
    /** A force through the centre of mass, in newtons and inertial axes. It lasts until the next. */
    record Push(Vector3 force) {}

    private final Input<Double> mass = input("mass", Double.class, 500.0);
    private final Input<Vector3> position = input("position", Vector3.class);
    private final Input<Vector3> velocity = input("velocity", Vector3.class);
    private final Input<Vector3> spin = input("spin", Vector3.class, Vector3.ZERO);
    private final Output<Motion> motion = output("motion", Motion.class);
    private Vector3 force = Vector3.ZERO;

    RigidBody() {
        handle(Push.class, push -> force = push.force());
    }

    @Override
    protected double[] initialState() {
        Vector3 p = position.get();
        Vector3 v = velocity.get();
        Vector3 w = spin.get();
        return new double[] {p.x(), p.y(), p.z(), v.x(), v.y(), v.z(), 1, 0, 0, 0, w.x(), w.y(), w.z()};
    }

    @Override
    protected double[] derivatives(double time, double[] state) {
        Vector3 a = force.times(1 / mass.get());
        Vector3 w = vector(state, 10);
        Vector3 turning = w.times(state[6]).plus(vector(state, 7).cross(w)).times(0.5);
        return new double[] {
            state[3],
            state[4],
            state[5],
            a.x(),
            a.y(),
            a.z(),
            -0.5 * vector(state, 7).dot(w),
            turning.x(),
            turning.y(),
            turning.z(),
            0,
            0,
            0
        };
    }

    @Override
    protected void show(double[] state) {
        Vector3 axis = vector(state, 7);
        Vector3 turn = axis.length() == 0 ? axis : axis.times(2 * Math.atan2(axis.length(), state[6]) / axis.length());
        motion.set(Motion.of(vector(state, 0))
                .withVelocity(vector(state, 3))
                .withOrientation(Rotation.IDENTITY.turned(turn))
                .withAngularVelocity(vector(state, 10)));
    }

    private static Vector3 vector(double[] state, int at) {
        return new Vector3(state[at], state[at + 1], state[at + 2]);
    }
}
