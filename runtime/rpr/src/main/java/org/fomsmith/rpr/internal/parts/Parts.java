package org.fomsmith.rpr.internal.parts;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.fomsmith.rpr.part.Metric;
import org.fomsmith.rpr.part.Part;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.internal.hooks.Hooks;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.motion.Motion;

/** The parts of all entities. Their values are in the attribute; this knows for how long those with a rate have been moving. */
public final class Parts {
    /** The simulation time since an entity's array held, without the time in which the entity stood still. */
    private record Stopwatch(double banked, double since, boolean isStopped) {
        double elapsedAt(double now) {
            return banked + (isStopped ? 0 : now - since);
        }
    }

    private record Own(ObjectUpdater entity, Attribute<?, ?> attribute) {}

    private final Ambassador ambassador;
    private final Hooks hooks;
    /** By instance name, for the entities that have a part with a rate. */
    private final Map<String, Stopwatch> moving = new HashMap<>();

    private final Map<String, Own> ownMoving = new LinkedHashMap<>();

    public Parts(Ambassador ambassador, Hooks hooks) {
        this.ambassador = ambassador;
        this.hooks = hooks;
        hooks.onRemoval(name -> {
            moving.remove(name);
            ownMoving.remove(name);
        });
        hooks.beforeRepeating((name, attribute) -> {
            Own own = ownMoving.get(name);
            if (own != null && own.attribute().equals(attribute)) {
                bringUpToDate(own.entity());
            }
        });
    }

    public OptionalDouble value(HlaObject entity, Part part, Metric metric) {
        return new PartList(entity).valueAfter(elapsed(entity), part.number(), metric.number());
    }

    /** A receiver counts from the arrival of the whole array, so all other parts are brought up to now. */
    public void set(ObjectUpdater entity, Part part, Metric metric, double value) {
        if (!Float.isFinite((float) value)) {
            throw new IllegalArgumentException(
                    "Cannot set the " + metric + " of a part of \"" + entity.name() + "\" to " + value);
        }
        PartList list = new PartList(entity);
        if (list.valueAfter(elapsed(entity), part.number(), metric.number()).stream()
                .noneMatch(now -> (float) now == (float) value)) {
            list.advance(elapsed(entity));
            list.set(part, metric, (float) value);
            write(list, entity);
        }
    }

    /** The list holds for now, and the array must hold for the time at which peers get it. */
    private void write(PartList list, ObjectUpdater entity) {
        double validAt = hooks.sendingTime();
        list.advance(standsStill(entity) ? 0 : validAt - ambassador.time());
        list.writeTo(entity);
        restart(entity, list, validAt);
        track(entity, list);
    }

    private void track(ObjectUpdater entity, PartList list) {
        if (list.isMoving()) {
            ownMoving.put(entity.name(), new Own(entity, list.attribute()));
        } else {
            ownMoving.remove(entity.name());
        }
    }

    /** Parts that were moving when the entity became this federate's go on doing so. */
    public void adopt(ObjectUpdater entity) {
        if (ArrayFormat.attributeOf(entity.objectClass()).isPresent()) {
            takeNote(entity);
            track(entity, new PartList(entity));
        }
    }

    /** An array that is sent again must be current, or a receiver would see the parts jump back. */
    private void bringUpToDate(ObjectUpdater entity) {
        PartList list = new PartList(entity);
        list.advance(elapsed(entity));
        write(list, entity);
    }

    /** Sends the parts of the own entities that have just stopped or gone on. */
    public void noteStandstills() {
        for (Own own : List.copyOf(ownMoving.values())) {
            if (noteStandstill(own.entity()) && own.entity().owns(own.attribute())) {
                bringUpToDate(own.entity());
            }
        }
    }

    public void follow(Subscription<?> entities) {
        ArrayFormat.attributeOf(entities.objectClass()).ifPresent(array -> {
            entities.onDiscover(this::takeNote);
            entities.onUpdate((entity, carried) -> {
                if (carried.contains(array)) {
                    restart(entity, new PartList(entity), ambassador.time());
                } else {
                    noteStandstill(entity);
                }
            });
            entities.onTimeout(this::noteStandstill);
        });
    }

    private void takeNote(HlaObject entity) {
        if (!moving.containsKey(entity.name())) {
            restart(entity, new PartList(entity), ambassador.time());
        }
    }

    private void restart(HlaObject entity, PartList list, double validAt) {
        if (list.isMoving()) {
            moving.put(entity.name(), new Stopwatch(0, validAt, standsStill(entity)));
        } else {
            moving.remove(entity.name());
        }
    }

    /** The result is whether the entity has just stopped or gone on. */
    private boolean noteStandstill(HlaObject entity) {
        Stopwatch watch = moving.get(entity.name());
        if (watch == null || watch.isStopped() == standsStill(entity)) {
            return false;
        }
        moving.put(
                entity.name(),
                new Stopwatch(watch.elapsedAt(ambassador.time()), ambassador.time(), !watch.isStopped()));
        return true;
    }

    private static boolean standsStill(HlaObject entity) {
        return entity.isTimedOut()
                || (entity instanceof Moving mover
                        && mover.motion().filter(Motion::isFrozen).isPresent());
    }

    private double elapsed(HlaObject entity) {
        Stopwatch watch = moving.get(entity.name());
        return watch == null ? 0 : watch.elapsedAt(ambassador.time());
    }
}
