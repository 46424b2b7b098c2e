package org.fomsmith.examples.robots;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.fomsmith.examples.jvb.objects.Behavior;
import org.fomsmith.examples.jvb.objects.Platform;
import org.fomsmith.examples.jvb.objects.Sensor;
import org.fomsmith.examples.jvb.types.Damage;
import org.fomsmith.examples.jvb.types.Position;
import org.fomsmith.examples.jvb.types.Task;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.jspecify.annotations.Nullable;

/** One robot, which the federation sees as three objects: a platform, and a behaviour and a sensor that are attached to it. */
final class Robot {
    private static final double REACH = 150;

    /** To come within a distance of a leader or, where its name is empty, of a place. */
    private record Order(String leader, Vector3 place, double distance, double speed) {}

    private final Platform.Updater platform;
    private final Behavior.Updater behavior;
    private final Sensor.Updater sensor;
    private Vector3 position = Vector3.ZERO;
    private @Nullable Order order;

    Robot(Platform.Updater platform, Behavior.Updater behavior, Sensor.Updater sensor) {
        this.platform = platform;
        this.behavior = behavior;
        this.sensor = sensor;
    }

    void start(Position start) {
        position = vector(start);
        platform.setDamage(Damage.INTACT);
        behavior.setHost(platform.name());
        sensor.setHost(platform.name());
        sensor.setReach(REACH);
        stop(Task.IDLE);
    }

    void moveTo(Position destination, double speed) {
        obey(Task.MOVING, new Order("", vector(destination), 0, speed));
    }

    void follow(String leader, double distance, double speed) {
        obey(Task.FOLLOWING, new Order(leader, Vector3.ZERO, distance, speed));
    }

    private void obey(Task task, Order newOrder) {
        if (platform.getDamage().equals(Damage.INTACT)) {
            behavior.setTask(task);
            order = newOrder;
        }
    }

    void suffer(Damage damage) {
        platform.setDamage(damage);
        stop(damage.equals(Damage.INTACT) ? Task.IDLE : Task.DISABLED);
    }

    private void stop(Task task) {
        order = null;
        behavior.setTask(task);
        platform.move(Motion.of(position));
    }

    /** The function gives the position of a platform, if it is known. */
    void step(double dt, Function<String, Optional<Vector3>> positions) {
        Order current = order;
        if (current == null) {
            return;
        }
        Vector3 goal = current.leader().isEmpty()
                ? current.place()
                : positions.apply(current.leader()).orElse(position);
        Vector3 way = goal.minus(position);
        double left = way.length() - current.distance();
        if (behavior.getTask().equals(Task.MOVING) && left <= current.speed() * dt) {
            position = goal;
            stop(Task.IDLE);
            return;
        }
        Vector3 velocity = left <= 0 ? Vector3.ZERO : way.times(Math.min(current.speed(), left / dt) / way.length());
        position = position.plus(velocity.times(dt));
        platform.move(Motion.of(position).withVelocity(velocity));
    }

    void scan(List<Vector3> others) {
        sensor.setContacts((int) others.stream()
                .filter(other -> other.minus(position).length() <= REACH)
                .count());
    }

    void write(DataOutput out) throws IOException {
        write(out, position);
        out.writeBoolean(order != null);
        if (order != null) {
            out.writeUTF(order.leader());
            write(out, order.place());
            out.writeDouble(order.distance());
            out.writeDouble(order.speed());
        }
    }

    void read(DataInput in) throws IOException {
        position = readVector(in);
        order = in.readBoolean() ? new Order(in.readUTF(), readVector(in), in.readDouble(), in.readDouble()) : null;
    }

    private static void write(DataOutput out, Vector3 vector) throws IOException {
        out.writeDouble(vector.x());
        out.writeDouble(vector.y());
        out.writeDouble(vector.z());
    }

    private static Vector3 readVector(DataInput in) throws IOException {
        return new Vector3(in.readDouble(), in.readDouble(), in.readDouble());
    }

    private static Vector3 vector(Position position) {
        return new Vector3(position.x(), position.y(), position.z());
    }
}
