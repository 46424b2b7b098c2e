package org.fomsmith.examples.robots;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fomsmith.examples.jvb.interactions.DamageReport;
import org.fomsmith.examples.jvb.interactions.FollowVehicle;
import org.fomsmith.examples.jvb.interactions.Move;
import org.fomsmith.examples.jvb.interactions.RemoteCreate;
import org.fomsmith.examples.jvb.objects.Behavior;
import org.fomsmith.examples.jvb.objects.Platform;
import org.fomsmith.examples.jvb.objects.Sensor;
import org.fomsmith.examples.jvb.types.Damage;
import org.fomsmith.examples.jvb.types.Position;
import org.fomsmith.examples.jvb.types.Task;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;

/** Creates the robots, orders them about, reports a hit on one, and keeps a trace of all that it sees. */
public final class Headquarters implements Model {
    public static final int ROBOTS = 50;

    /** The last few follow the first few, and the others drive to a place. */
    public static final int MOVERS = 45;

    public static final int VICTIM = 7;
    public static final double FOLLOWING_DISTANCE = 10;
    private static final double TIME_OF_HIT = 12.345;
    private static final double SPEED = 8;

    private final Ambassador ambassador;
    private final InteractionPublication<RemoteCreate> creations;
    private final InteractionPublication<Move> moves;
    private final InteractionPublication<FollowVehicle> follows;
    private final InteractionPublication<DamageReport> hits;
    private final Subscription<Platform> platforms;
    private final Subscription<Behavior> behaviors;
    private final List<String> trace = new ArrayList<>();
    private final Map<String, HlaObject> justUpdated = new TreeMap<>();

    Headquarters(Ambassador ambassador) {
        this.ambassador = ambassador;
        creations = ambassador.publish(RemoteCreate.CLASS);
        moves = ambassador.publish(Move.CLASS);
        follows = ambassador.publish(FollowVehicle.CLASS);
        hits = ambassador.publish(DamageReport.CLASS);
        // Discovery has no timestamp. What an object must have makes it enter at the time of its first update.
        platforms = ambassador.subscribe(Platform.CLASS).require(Platform.POSITION);
        behaviors = ambassador.subscribe(Behavior.CLASS).require(Behavior.TASK);
        platforms.onUpdate(this::note);
        behaviors.onUpdate(this::note);
        ambassador.subscribe(Sensor.CLASS).require(Sensor.CONTACTS).onUpdate(this::note);
    }

    public static String nameOf(int robot) {
        return "R-" + robot;
    }

    public static Position destinationOf(int robot) {
        return new Position(1000 + 22.0 * robot, 1200 + 20.0 * (robot % 5), 0);
    }

    @Override
    public void start() {
        for (int robot = 0; robot < ROBOTS; robot++) {
            String name = nameOf(robot);
            Position start = robot < MOVERS
                    ? new Position(1000 + 20.0 * robot, 1000, 0)
                    : new Position(1000 + 20.0 * (robot - MOVERS), 950, 0);
            creations.send(
                    RemoteCreate.builder().setName(name).setPosition(start).build());
            if (robot < MOVERS) {
                moves.send(Move.builder()
                        .setRecipient(name)
                        .setDestination(destinationOf(robot))
                        .setSpeed(SPEED)
                        .build());
            } else {
                follows.send(FollowVehicle.builder()
                        .setRecipient(name)
                        .setLeader(nameOf(robot - MOVERS))
                        .setDistance(FOLLOWING_DISTANCE)
                        .setSpeed(SPEED)
                        .build());
            }
        }
        hits.sendAt(
                TIME_OF_HIT,
                DamageReport.builder()
                        .setTarget(nameOf(VICTIM))
                        .setDamage(Damage.IMMOBILIZED)
                        .build());
    }

    /** Updates of one time come in any order, so they are written down by name once all have come. */
    private void note(HlaObject object, Set<Attribute<?, ?>> carried) {
        if (justUpdated.isEmpty()) {
            ambassador.at(ambassador.time(), () -> {
                justUpdated.values().forEach(each -> trace.add(ambassador.time() + " " + each));
                justUpdated.clear();
            });
        }
        justUpdated.put(object.name(), object);
    }

    @Override
    public void write(DataOutput out) throws IOException {
        Lines.write(out, trace);
    }

    @Override
    public void read(DataInput in) throws IOException {
        Lines.read(in, trace);
        justUpdated.clear();
    }

    /** Each update that it has received, with its time. */
    public List<String> trace() {
        return List.copyOf(trace);
    }

    /** A robot as it was last reported. */
    public Platform platformOf(int robot) {
        return platforms.find(nameOf(robot)).orElseThrow();
    }

    @Override
    public String summary() {
        Map<Task.Kind, Long> tasks = behaviors.stream()
                .collect(Collectors.groupingBy(
                        behavior -> behavior.getTask().kind(), TreeMap::new, Collectors.counting()));
        long arrived = IntStream.range(0, MOVERS)
                .filter(robot -> platformOf(robot).getPosition().equals(destinationOf(robot)))
                .count();
        return "Command sees %d platforms. %d robots are at their destinations. Tasks: %s. Its trace of %d updates has the hash %08x."
                .formatted(platforms.size(), arrived, tasks, trace.size(), trace.hashCode());
    }
}
