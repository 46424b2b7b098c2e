package org.fomsmith.runtime;

import java.util.NoSuchElementException;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.Values;

/** What this federate knows of one object. Generated proxies are typed views of it. */
final class ObjectState implements HlaObject {
    private final String name;
    private final ObjectClass<?, ?> objectClass;
    private final Values values;
    private boolean removed;

    ObjectState(String name, ObjectClass<?, ?> objectClass) {
        this(name, objectClass, new Values(objectClass), false);
    }

    private ObjectState(String name, ObjectClass<?, ?> objectClass, Values values, boolean removed) {
        this.name = name;
        this.objectClass = objectClass;
        this.values = values;
        this.removed = removed;
    }

    Values values() {
        return values;
    }

    void markRemoved() {
        removed = true;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public ObjectClass<?, ?> objectClass() {
        return objectClass;
    }

    @Override
    public boolean isRemoved() {
        return removed;
    }

    @Override
    public boolean contains(Attribute<?, ?> attribute) {
        return values.find(attribute) != null;
    }

    @Override
    public <V> V value(Attribute<?, V> attribute) {
        V value = values.find(attribute);
        if (value == null) {
            throw new NoSuchElementException(
                    "\"" + name + "\" has no value for " + attribute + ". Ask has...() first, or give a fallback.");
        }
        return value;
    }

    @Override
    public HlaObject snapshot() {
        return new ObjectState(name, objectClass, values.copy(), removed);
    }

    @Override
    public String toString() {
        return objectClass + " \"" + name + "\" " + values;
    }
}
