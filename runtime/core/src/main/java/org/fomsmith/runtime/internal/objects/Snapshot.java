package org.fomsmith.runtime.internal.objects;

import java.util.NoSuchElementException;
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
        return require(name, attribute, values);
    }

    static <V> V require(String name, Attribute<?, V> attribute, Values values) {
        V value = values.find(attribute);
        if (value == null) {
            throw new NoSuchElementException("\"" + name + "\" has no value for " + attribute
                    + ". Ask has...() first, give a fallback, or have the subscription require(...) it.");
        }
        return value;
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
