package org.fomsmith.runtime.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An object class, to publish or subscribe to.
 *
 * @param <T> its read-only proxy
 * @param <U> its updater
 */
public final class ObjectClass<T extends HlaObject, U extends ObjectUpdater> extends HlaClass<Attribute<?, ?>> {
    private final @Nullable ObjectClass<?, ?> parent;
    private final @Nullable MotionBinding motion;
    private final Class<T> type;
    private final Function<HlaObject, T> proxies;
    private final Function<ObjectUpdater, U> updaters;

    /** For generated code: describes a class, with the attributes that it adds to those of its parent, if it has one. */
    public ObjectClass(
            String name,
            @Nullable ObjectClass<?, ?> parent,
            Class<T> type,
            Function<HlaObject, T> proxies,
            Function<ObjectUpdater, U> updaters,
            Attribute<?, ?>... attributes) {
        super(name, parent, List.of(attributes));
        this.type = type;
        this.proxies = proxies;
        this.updaters = updaters;
        this.parent = parent;
        this.motion = parent == null ? null : parent.motion;
    }

    private ObjectClass(ObjectClass<T, U> plain, MotionBinding motion) {
        super(
                plain.name(),
                plain.parent,
                plain.members()
                        .subList(
                                plain.parent == null
                                        ? 0
                                        : plain.parent.members().size(),
                                plain.members().size()));
        this.type = plain.type;
        this.proxies = plain.proxies;
        this.updaters = plain.updaters;
        this.parent = plain.parent;
        this.motion = motion;
    }

    /** For generated code: this class, with motion that its subclasses inherit. */
    public ObjectClass<T, U> withMotion(MotionBinding binding) {
        return new ObjectClass<>(this, binding);
    }

    /** For the runtime: where the class's motion is, if it has any. */
    public Optional<MotionBinding> motionBinding() {
        return Optional.ofNullable(motion);
    }

    /** The generated interface. */
    public Class<T> type() {
        return type;
    }

    /** For the runtime: a typed view of an object's state. */
    public T proxy(HlaObject state) {
        return proxies.apply(state);
    }

    /** For the runtime: a typed view of an object's state, with setters. */
    public U updater(ObjectUpdater state) {
        return updaters.apply(state);
    }
}
