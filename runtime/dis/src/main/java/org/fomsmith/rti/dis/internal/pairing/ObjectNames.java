package org.fomsmith.rti.dis.internal.pairing;

import org.fomsmith.rpr.value.EntityId;

/** RPR refers to an entity by its instance name, and DIS by its identifier. */
public interface ObjectNames {
    /** It is empty for no entity. */
    String nameOf(EntityId id);

    /** It is all zeros for a name that is not an entity's. */
    EntityId idOf(String name);

    /** This application's own address. */
    EntityId application();
}
