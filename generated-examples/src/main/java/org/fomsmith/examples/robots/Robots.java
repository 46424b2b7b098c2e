package org.fomsmith.examples.robots;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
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
    private final Publication<Platform.Updater> platforms;
    private final Publication<Behavior.Updater> behaviors;
    private final Publication<Sensor.Updater> sensors;
    private final Subscription<Platform> traffic;

    /** Sorted, so that they step in one order however their creations arrived. */
    private final Map<String, Robot> robots = new TreeMap<>();

    private final List<String> hits = new ArrayList<>();
    private double nextScan;
    private int steps;

    Robots(Ambassador ambassador) {
        this.ambassador = ambassador;
        platforms = ambassador.publish(Platform.CLASS);
        behaviors = ambassador.publish(Behavior.CLASS);
        sensors = ambassador.publish(Sensor.CLASS);
        traffic = ambassador.subscribe(Platform.CLASS).require(Platform.POSITION);

        ambassador.subscribe(RemoteCreate.CLASS, request -> {
            String name = request.getName();
            Robot robot = new Robot(
                    platforms.register(name),
                    behaviors.register(name + ".behavior"),
                    sensors.register(name + ".sensor"));
            robot.start(request.getPosition());
            robots.put(name, robot);
        });
        ambassador.subscribe(
                Move.CLASS,
                order -> withRobot(
                        order.getRecipient(), robot -> robot.moveTo(order.getDestination(), order.getSpeed())));
        ambassador.subscribe(
                FollowVehicle.CLASS,
                order -> withRobot(
                        order.getRecipient(),
                        robot -> robot.follow(order.getLeader(), order.getDistance(), order.getSpeed())));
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
        robots.values().forEach(robot -> robot.step(dt, this::positionOf));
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
    public void write(DataOutput out) throws IOException {
        out.writeDouble(nextScan);
        out.writeInt(steps);
        Lines.write(out, hits);
        out.writeInt(robots.size());
        for (Map.Entry<String, Robot> robot : robots.entrySet()) {
            out.writeUTF(robot.getKey());
            robot.getValue().write(out);
        }
    }

    @Override
    public void read(DataInput in) throws IOException {
        nextScan = in.readDouble();
        steps = in.readInt();
        Lines.read(in, hits);
        robots.clear();
        for (int left = in.readInt(); left > 0; left--) {
            String name = in.readUTF();
            Robot robot = new Robot(
                    platforms.find(name).orElseThrow(),
                    behaviors.find(name + ".behavior").orElseThrow(),
                    sensors.find(name + ".sensor").orElseThrow());
            robot.read(in);
            robots.put(name, robot);
        }
    }

    @Override
    public String summary() {
        return "%d robots watched %d platforms for %d steps. Hit: %s."
                .formatted(robots.size(), traffic.size(), steps, String.join(", ", hits));
    }
}
