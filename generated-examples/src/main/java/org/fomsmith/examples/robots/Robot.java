package org.fomsmith.examples.robots;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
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

    /** To come within a distance of a goal, which may move or be unknown. */
    private record Order(Supplier<Optional<Vector3>> goal, double distance, double speed) {}

    private final Platform.Updater platform;
    private final Behavior.Updater behavior;
    private final Sensor.Updater sensor;
    private Vector3 position;
    private @Nullable Order order;

    Robot(Platform.Updater platform, Behavior.Updater behavior, Sensor.Updater sensor, Position start) {
        this.platform = platform;
        this.behavior = behavior;
        this.sensor = sensor;
        this.position = vector(start);
        platform.setDamage(Damage.INTACT);
        behavior.setHost(platform.name());
        sensor.setHost(platform.name());
        sensor.setReach(REACH);
        stop(Task.IDLE);
    }

    void moveTo(Position destination, double speed) {
        obey(Task.MOVING, new Order(() -> Optional.of(vector(destination)), 0, speed));
    }

    void follow(Supplier<Optional<Vector3>> leader, double distance, double speed) {
        obey(Task.FOLLOWING, new Order(leader, distance, speed));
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

    void step(double dt) {
        Order current = order;
        if (current == null) {
            return;
        }
        Vector3 goal = current.goal().get().orElse(position);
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

    private static Vector3 vector(Position position) {
        return new Vector3(position.x(), position.y(), position.z());
    }
}
