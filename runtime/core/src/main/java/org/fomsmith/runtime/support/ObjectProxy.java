package org.fomsmith.runtime.support;

import java.util.Optional;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.motion.Motion;

/** The base of a read-only proxy, which adds types to the runtime's state of an object. */
public abstract class ObjectProxy implements HlaObject {
    private final HlaObject state;

    /** A proxy on a state. */
    protected ObjectProxy(HlaObject state) {
        this.state = state;
    }

    /** An immutable copy of the state, for a snapshot's proxy. */
    protected final HlaObject frozenState() {
        return state.snapshot();
    }

    @Override
    public final String name() {
        return state.name();
    }

    @Override
    public final ObjectClass<?, ?> objectClass() {
        return state.objectClass();
    }

    @Override
    public final boolean isRemoved() {
        return state.isRemoved();
    }

    @Override
    public final boolean isTimedOut() {
        return state.isTimedOut();
    }

    /** Implements {@link Moving#motion()} for the classes that have motion. */
    public final Optional<Motion> motion() {
        return ((Moving) state).motion();
    }

    @Override
    public final boolean contains(Attribute<?, ?> attribute) {
        return state.contains(attribute);
    }

    @Override
    public final <V> V value(Attribute<?, V> attribute) {
        return state.value(attribute);
    }

    @Override
    public final String toString() {
        return state.toString();
    }
}
