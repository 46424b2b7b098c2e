package org.fomsmith.examples.robots;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    private final Map<String, Robot> robots = new LinkedHashMap<>();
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
                order -> robot(order.getRecipient())
                        .ifPresent(robot -> robot.moveTo(order.getDestination(), order.getSpeed())));
        ambassador.subscribe(
                FollowVehicle.CLASS,
                order -> robot(order.getRecipient())
                        .ifPresent(robot -> robot.follow(
                                () -> positionOf(order.getLeader()), order.getDistance(), order.getSpeed())));
        ambassador.subscribe(
                DamageReport.CLASS,
                report -> robot(report.getTarget()).ifPresent(robot -> {
                    robot.suffer(report.getDamage());
                    hits.add(report.getTarget() + " at " + ambassador.time() + " s");
                }));
    }

    /** An order may be for a platform of another federate. */
    private Optional<Robot> robot(String name) {
        return Optional.ofNullable(robots.get(name));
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
