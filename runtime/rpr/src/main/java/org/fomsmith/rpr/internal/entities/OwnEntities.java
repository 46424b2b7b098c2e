package org.fomsmith.rpr.internal.entities;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.fomsmith.rpr.internal.wire.Members;
import org.fomsmith.rpr.value.Conversion;
import org.fomsmith.rpr.value.Entities;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.rpr.value.EntityType;
import org.fomsmith.runtime.internal.hooks.Hooks;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.motion.Motion;

/** The entities that this federate simulates. */
public final class OwnEntities {
    /** The two numbers above it have a meaning in addresses. */
    private static final int LAST_NUMBER = 0xFFFD;

    private final EntityId application;
    private final Publications publications;
    private final EntityIndex index;
    private final Map<String, MovingUpdater> byName = new LinkedHashMap<>();
    private int lastNumber;

    public OwnEntities(EntityId application, Publications publications, EntityIndex index, Hooks hooks) {
        this.application = application;
        this.publications = publications;
        this.index = index;
        hooks.onRemoval(name -> byName.computeIfPresent(name, (key, entity) -> entity.isRemoved() ? null : entity));
    }

    public List<MovingUpdater> all() {
        return List.copyOf(byName.values());
    }

    /** What can be wrong with the arguments fails before peers hear of the object. */
    public <U extends MovingUpdater> U create(
            ObjectClass<?, U> objectClass, String marking, EntityType type, Motion motion) {
        Consumer<ObjectUpdater> setType =
                setter(Members.attribute(objectClass, "EntityType"), Conversion.ENTITY_TYPE, type);
        Optional<Consumer<ObjectUpdater>> setMarking =
                Members.findMarking(objectClass).map(attribute -> setter(attribute, Conversion.MARKING, marking));
        if (!motion.isFinite()) {
            throw new IllegalArgumentException(
                    "Cannot create \"" + marking + "\": a quantity is not finite in " + motion);
        }
        return publications.register(objectClass, entity -> {
            setType.accept(entity);
            setMarking.ifPresent(setter -> setter.accept(entity));
            entity.move(motion);
            adopt(entity);
        });
    }

    static <V, J> Consumer<ObjectUpdater> setter(Attribute<?, V> attribute, Conversion<J> conversion, J value) {
        V converted = conversion.to(attribute, value);
        return object -> object.put(attribute, converted);
    }

    public EntityId adopt(MovingUpdater entity) {
        if (entity.isRemoved()) {
            throw new IllegalArgumentException("Cannot adopt \"" + entity.name() + "\", which is gone");
        }
        Attribute<?, ?> identifier = Members.attribute(entity.objectClass(), "EntityIdentifier");
        if (!entity.contains(identifier)) {
            setter(identifier, Conversion.ENTITY_ID, nextId()).accept(entity);
        }
        EntityId id = Entities.idOf(entity);
        index.find(id)
                .filter(other ->
                        byName.containsKey(other.name()) && !other.name().equals(entity.name()))
                .ifPresent(other -> {
                    throw new IllegalArgumentException("Cannot adopt \"" + entity.name() + "\": \"" + other.name()
                            + "\" has its identifier " + id);
                });
        NetnAttributes.fillIn(entity);
        byName.put(entity.name(), entity);
        index.put(entity);
        return id;
    }

    /** A number comes again only when all have been given out. */
    private EntityId nextId() {
        for (int tried = 0; tried < LAST_NUMBER; tried++) {
            lastNumber = lastNumber % LAST_NUMBER + 1;
            EntityId id = new EntityId(application.site(), application.application(), lastNumber);
            if (!index.contains(id)) {
                return id;
            }
        }
        throw new IllegalStateException(
                "All " + LAST_NUMBER + " entity numbers of the application " + application + " are in use");
    }
}
