package org.fomsmith.rpr.value;

import java.util.NoSuchElementException;
import org.fomsmith.rpr.internal.wire.Members;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectUpdater;

/**
 * The plain values of any entity, on RPR 2 and 3 alike. Each method throws an {@code IllegalArgumentException} for a class that lacks the attribute.
 *
 * @since 1.1
 */
public final class Entities {
    private Entities() {}

    /**
     * An entity's identifier, or that of an embedded system's host.
     *
     * @throws NoSuchElementException if it has none
     */
    public static EntityId idOf(HlaObject entity) {
        return required(entity, "EntityIdentifier", Conversion.ENTITY_ID);
    }

    /**
     * An entity's type.
     *
     * @throws NoSuchElementException if it has none
     */
    public static EntityType typeOf(HlaObject entity) {
        return required(entity, "EntityType", Conversion.ENTITY_TYPE);
    }

    private static <J> J required(HlaObject entity, String name, Conversion<J> conversion) {
        return conversion
                .read(entity, Members.attribute(entity.objectClass(), name))
                .orElseThrow(() -> new NoSuchElementException("\"" + entity.name() + "\" has no value for " + name));
    }

    /** An entity's or an aggregate's marking, which is empty if it has none. */
    public static String markingOf(HlaObject entity) {
        return Conversion.MARKING.read(entity, marking(entity)).orElse("");
    }

    /**
     * Sets an entity's or an aggregate's marking.
     *
     * @throws IllegalArgumentException if it is not printable ASCII, or is longer than 11 characters, or 31 for an aggregate
     */
    public static void setMarking(ObjectUpdater entity, String marking) {
        put(entity, marking(entity), marking);
    }

    private static <V> void put(ObjectUpdater entity, Attribute<?, V> attribute, String marking) {
        entity.put(attribute, Conversion.MARKING.to(attribute, marking));
    }

    private static Attribute<?, ?> marking(HlaObject entity) {
        return Members.findMarking(entity.objectClass())
                .orElseGet(() -> Members.attribute(entity.objectClass(), "Marking"));
    }
}
