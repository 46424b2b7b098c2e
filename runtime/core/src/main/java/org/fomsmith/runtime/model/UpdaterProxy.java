package org.fomsmith.runtime.model;

import org.fomsmith.runtime.value.Bytes;

/** For generated code: the base of a proxy with setters. */
public abstract class UpdaterProxy extends ObjectProxy implements ObjectUpdater {
    private final ObjectUpdater updater;

    /** A proxy on a state that can be changed. */
    protected UpdaterProxy(ObjectUpdater updater) {
        super(updater);
        this.updater = updater;
    }

    @Override
    public final <V> void put(Attribute<?, V> attribute, V value) {
        updater.put(attribute, value);
    }

    @Override
    public final void tagNextUpdate(Bytes tag) {
        updater.tagNextUpdate(tag);
    }

    @Override
    public final void delete(Bytes tag) {
        updater.delete(tag);
    }
}
