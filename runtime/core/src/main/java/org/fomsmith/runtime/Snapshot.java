package org.fomsmith.runtime;

import java.util.Optional;
import org.fomsmith.runtime.internal.model.Values;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.motion.Motion;

/** An object as it was at one time. */
record Snapshot(
        String name,
        ObjectClass<?, ?> objectClass,
        Values values,
        boolean isRemoved,
        boolean isTimedOut,
        Optional<Motion> motion)
        implements Moving {
    @Override
    public boolean contains(Attribute<?, ?> attribute) {
        return values.find(attribute) != null;
    }

    @Override
    public <V> V value(Attribute<?, V> attribute) {
        return ObjectState.require(name, attribute, values);
    }

    @Override
    public HlaObject snapshot() {
        return this;
    }

    @Override
    public String toString() {
        return objectClass + " \"" + name + "\" " + values;
    }
}
