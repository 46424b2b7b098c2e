package org.fomsmith.examples.robots;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.fomsmith.examples.jvb.interactions.DamageReport;
import org.fomsmith.examples.jvb.interactions.FollowVehicle;
import org.fomsmith.examples.jvb.interactions.Move;
import org.fomsmith.examples.jvb.interactions.RemoteCreate;
import org.fomsmith.examples.jvb.objects.Behavior;
import org.fomsmith.examples.jvb.objects.Platform;
import org.fomsmith.examples.jvb.objects.Sensor;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;

/** Creates robots on request, hands them their orders, and steps them. */
public final class Robots implements Model {
    private final Ambassador ambassador;
    private final Subscription<Platform> traffic;

    /** Sorted, so that they step in one order however their creations arrived. */
    private final Map<String, Robot> robots = new TreeMap<>();

    private final List<String> hits = new ArrayList<>();
    private double nextScan;
    private int steps;

    Robots(Ambassador ambassador) {
        this.ambassador = ambassador;
        Publication<Platform.Updater> platforms = ambassador.publish(Platform.CLASS);
        Publication<Behavior.Updater> behaviors = ambassador.publish(Behavior.CLASS);
        Publication<Sensor.Updater> sensors = ambassador.publish(Sensor.CLASS);
        traffic = ambassador.subscribe(Platform.CLASS).require(Platform.POSITION);

        ambassador.subscribe(RemoteCreate.CLASS, request -> {
            String name = request.getName();
            robots.put(
                    name,
                    new Robot(
                            platforms.register(name),
                            behaviors.register(name + ".behavior"),
                            sensors.register(name + ".sensor"),
                            request.getPosition()));
        });
        ambassador.subscribe(
                Move.CLASS,
                order -> withRobot(
                        order.getRecipient(), robot -> robot.moveTo(order.getDestination(), order.getSpeed())));
        ambassador.subscribe(
                FollowVehicle.CLASS,
                order -> withRobot(
                        order.getRecipient(),
                        robot -> robot.follow(
                                () -> positionOf(order.getLeader()), order.getDistance(), order.getSpeed())));
        ambassador.subscribe(
                DamageReport.CLASS,
                report -> withRobot(report.getTarget(), robot -> {
                    robot.suffer(report.getDamage());
                    hits.add(report.getTarget() + " at " + ambassador.time() + " s");
                }));
    }

    /**
     * Messages of one time come in any order, so an order can come before its robot's creation. A task for the present time runs after them
     * all. The order may also be for a platform of another federate.
     */
    private void withRobot(String name, Consumer<Robot> action) {
        ambassador.at(
                ambassador.time(), () -> Optional.ofNullable(robots.get(name)).ifPresent(action));
    }

    private Optional<Vector3> positionOf(String platform) {
        return ambassador
                .find(platform)
                .filter(Platform.class::isInstance)
                .flatMap(found -> ((Platform) found).motion())
                .map(Motion::position);
    }

    @Override
    public void step(double dt) {
        steps++;
        robots.values().forEach(robot -> robot.step(dt));
        if (ambassador.time() >= nextScan) {
            nextScan++;
            List<Vector3> others = traffic.stream()
                    .flatMap(platform -> platform.motion().stream())
                    .map(Motion::position)
                    .toList();
            robots.values().forEach(robot -> robot.scan(others));
        }
    }

    @Override
    public String summary() {
        return "%d robots watched %d platforms for %d steps. Hit: %s."
                .formatted(robots.size(), traffic.size(), steps, String.join(", ", hits));
    }
}
