package org.fomsmith.runtime.internal.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.jspecify.annotations.Nullable;

/** An object class, with its motion and the makers of its proxies. */
public final class ObjectClassDescriptor<T extends HlaObject, U extends ObjectUpdater>
        extends ClassDescriptor<Attribute<?, ?>> implements ObjectClass<T, U> {
    private final Class<T> type;
    private final Function<HlaObject, T> proxies;
    private final Function<ObjectUpdater, U> updaters;
    private final Optional<MotionBinding> motion;

    /** Without a motion of its own, it inherits its parent's. */
    public ObjectClassDescriptor(
            String name,
            @Nullable ObjectClass<?, ?> parent,
            Class<T> type,
            Function<HlaObject, T> proxies,
            Function<ObjectUpdater, U> updaters,
            Optional<MotionBinding> ownMotion,
            List<Attribute<?, ?>> attributes) {
        super(name, parent, attributes);
        this.type = type;
        this.proxies = proxies;
        this.updaters = updaters;
        this.motion = ownMotion.isPresent() || parent == null ? ownMotion : motionOf(parent);
    }

    public static <T extends HlaObject, U extends ObjectUpdater> ObjectClassDescriptor<T, U> of(
            ObjectClass<T, U> objectClass) {
        return (ObjectClassDescriptor<T, U>) objectClass;
    }

    public static Optional<MotionBinding> motionOf(ObjectClass<?, ?> objectClass) {
        return of(objectClass).motion;
    }

    @Override
    public Class<T> type() {
        return type;
    }

    /** A typed view of an object's state. */
    public T proxy(HlaObject state) {
        return proxies.apply(state);
    }

    /** A typed view of an object's state, with setters. */
    public U updater(ObjectUpdater state) {
        return updaters.apply(state);
    }
}
