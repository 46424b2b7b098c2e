package org.fomsmith.it.modules;

import org.fomsmith.examples.jvb.interactions.Move;
import org.fomsmith.examples.jvb.types.Position;
import org.fomsmith.examples.jvb.types.Task;
import org.fomsmith.modules.Input;
import org.fomsmith.modules.IntegratedModule;
import org.fomsmith.modules.Output;
import org.fomsmith.modules.SimModule;
import org.fomsmith.modules.Target;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;

/** A JVB robot as modules: its behaviour steers its physics, and stops short of what its sensor sees. */
final class RobotParts {
    static final double CLEARANCE = 20;

    private RobotParts() {}

    record Where() {}

    /** Goes with each platform of another federate. */
    static final class Echo extends SimModule {
        Echo() {
            Input<Motion> motion = input("motion", Motion.class);
            handle(Where.class, Vector3.class, where -> motion.get().position());
        }
    }

    static final class Physics extends IntegratedModule {
        private final Input<Vector3> velocity = input("velocity", Vector3.class);
        private final Output<Motion> motion = output("motion", Motion.class);

        @Override
        protected double[] initialState() {
            return new double[4];
        }

        @Override
        protected double[] derivatives(double time, double[] state) {
            return new double[] {
                state[2],
                state[3],
                5 * (velocity.get().x() - state[2]),
                5 * (velocity.get().y() - state[3])
            };
        }

        @Override
        protected void show(double[] state) {
            motion.set(Motion.of(new Vector3(state[0], state[1], 0)).withVelocity(new Vector3(state[2], state[3], 0)));
        }
    }

    static final class Eye extends SimModule {
        private final Input<Motion> motion = input("motion", Motion.class);
        private final Target<Where, Vector3> others = target("others", Where.class, Vector3.class);
        final Output<Integer> contacts = output("contacts", Integer.class);

        @Override
        protected void update(double dt) {
            contacts.set((int) others.send(new Where()).stream()
                    .filter(other -> other.minus(motion.get().position()).length() < CLEARANCE)
                    .count());
        }
    }

    static final class Driver extends SimModule {
        private final Input<Move> order = optionalInput("order", Move.class);
        private final Input<Motion> motion = input("motion", Motion.class);
        private final Input<Integer> contacts = input("contacts", Integer.class);
        private final Output<Vector3> velocity = output("velocity", Vector3.class);
        final Output<Task> task = output("task", Task.class);

        @Override
        protected void update(double dt) {
            Vector3 way = order.find()
                    .map(Move::getDestination)
                    .map(Driver::vector)
                    .orElse(motion.get().position())
                    .minus(motion.get().position());
            boolean moving = contacts.get() == 0 && way.length() > 0.1;
            velocity.set(moving ? way.times(Math.min(1, order.get().getSpeed() / way.length())) : Vector3.ZERO);
            task.set(moving ? Task.MOVING : Task.IDLE);
        }

        private static Vector3 vector(Position position) {
            return new Vector3(position.x(), position.y(), position.z());
        }
    }
}
