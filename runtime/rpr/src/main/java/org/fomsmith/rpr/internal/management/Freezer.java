package org.fomsmith.rpr.internal.management;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fomsmith.rpr.internal.entities.EmbeddedSystems;
import org.fomsmith.rpr.internal.wire.Members;
import org.fomsmith.rpr.management.Freeze;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.internal.hooks.Hooks;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.motion.Motion;

/** Holds this federate, or single entities of it, still. */
public final class Freezer {
    /** An entity's motion as the freeze found it, and the objects whose changes are being withheld. */
    private record Frozen(MovingUpdater entity, Motion before, Freeze freeze, Set<ObjectUpdater> withheld) {}

    private final Ambassador ambassador;
    private final Hooks hooks;
    private final EmbeddedSystems systems;
    private final Map<MovingUpdater, Frozen> frozen = new LinkedHashMap<>();
    private Optional<Freeze> ofApplication = Optional.empty();
    private boolean hasPaused;

    public Freezer(Ambassador ambassador, Hooks hooks, EmbeddedSystems systems) {
        this.ambassador = ambassador;
        this.hooks = hooks;
        this.systems = systems;
    }

    public Optional<Freeze> ofApplication() {
        return ofApplication;
    }

    /** An empty freeze resumes. Deferred updates take effect while the clock still stands, so that their age does not count as motion. */
    void setApplication(Optional<Freeze> freeze) {
        ofApplication = freeze;
        hooks.deferReflections(freeze.filter(how -> !how.reflects()).isPresent());
        boolean stopsClock = freeze.filter(how -> !how.runsClock()).isPresent();
        if (stopsClock && !ambassador.isPaused()) {
            ambassador.pause();
            hasPaused = true;
        } else if (!stopsClock && hasPaused) {
            ambassador.resume();
            // Entities of federates that were not frozen have moved on meanwhile.
            hooks.refreshMotions();
            hasPaused = false;
        }
    }

    /** An empty freeze resumes. */
    public void set(MovingUpdater entity, Optional<Freeze> freeze) {
        Frozen before = frozen.remove(entity);
        if (before != null) {
            before.withheld().stream()
                    .filter(object -> !object.isRemoved())
                    .forEach(object -> hooks.withholdChanges(object, false));
            if (mayMove(entity)) {
                entity.move(before.before().withTime(ambassador.time()).withFrozen(false));
            }
        }
        freeze.ifPresent(how -> entity.motion()
                .ifPresent(motion -> frozen.put(entity, new Frozen(entity, motion, how, new HashSet<>()))));
    }

    /** A model that goes on moving a frozen entity is overruled before anything is sent. */
    public void pin() {
        frozen.keySet().removeIf(MovingUpdater::isRemoved);
        for (Frozen each : frozen.values()) {
            if (mayMove(each.entity())) {
                each.entity().move(each.before().withFrozen(true));
            }
        }
    }

    static boolean mayMove(MovingUpdater entity) {
        return !entity.isRemoved() && entity.owns(Members.attribute(entity.objectClass(), "Spatial"));
    }

    /** Peers must learn that an entity is frozen, so that update still goes out. */
    public void withhold() {
        for (Frozen each : frozen.values()) {
            if (!each.freeze().updates()) {
                Stream.concat(Stream.of(each.entity()), systems.on(each.entity()).stream())
                        .filter(each.withheld()::add)
                        .forEach(object -> {
                            object.sendNow(List.of());
                            hooks.withholdChanges(object, true);
                        });
            }
        }
    }
}
