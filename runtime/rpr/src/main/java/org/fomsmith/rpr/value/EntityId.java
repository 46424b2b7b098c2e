package org.fomsmith.rpr.value;

import org.fomsmith.runtime.codec.Checks;

/**
 * The identifier of an entity, or an address in simulation management. Each number is from 0 to 65535.
 *
 * @param site the site, or {@link #ANY}
 * @param application the application at that site, or {@link #ANY}
 * @param entity the entity in that application, or {@link #ANY}. Zero stands for the application itself
 * @since 1.1
 */
public record EntityId(int site, int application, int entity) {
    /** The wildcard in an address. */
    public static final int ANY = 0xFFFF;

    /** The address of all entities of all applications. */
    public static final EntityId ALL = new EntityId(ANY, ANY, ANY);

    /** Refuses a number outside its range. */
    public EntityId {
        Checks.range(site, 0, ANY, "The site");
        Checks.range(application, 0, ANY, "The application");
        Checks.range(entity, 0, ANY, "The entity number");
    }

    /** Whether this address is the other identifier, or takes it in through a wildcard. */
    public boolean covers(EntityId other) {
        return (site == ANY || site == other.site)
                && (application == ANY || application == other.application)
                && (entity == ANY || entity == other.entity);
    }

    /** The three numbers with colons between them, such as {@code 1:2:3}. */
    @Override
    public String toString() {
        return site + ":" + application + ":" + entity;
    }
}
