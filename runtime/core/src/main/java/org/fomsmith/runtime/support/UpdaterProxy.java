package org.fomsmith.runtime.support;

import java.util.Collection;
import java.util.Set;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.ValidityTime;

/** The base of a proxy with setters. */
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
    public final void resend() {
        updater.resend();
    }

    @Override
    public final void sendNow(Collection<? extends Attribute<?, ?>> attributes) {
        updater.sendNow(attributes);
    }

    @Override
    public final void tagNextUpdate(Bytes tag) {
        updater.tagNextUpdate(tag);
    }

    @Override
    public final void stampNextUpdate(ValidityTime validity) {
        updater.stampNextUpdate(validity);
    }

    @Override
    public final void delete(Bytes tag) {
        updater.delete(tag);
    }

    @Override
    public final boolean owns(Attribute<?, ?> attribute) {
        return updater.owns(attribute);
    }

    @Override
    public final void release(Attribute<?, ?>... attributes) {
        updater.release(attributes);
    }

    @Override
    public final Set<Attribute<?, ?>> ownedAttributes() {
        return updater.ownedAttributes();
    }

    @Override
    public final void offer(Collection<? extends Attribute<?, ?>> attributes, Bytes tag) {
        updater.offer(attributes, tag);
    }

    @Override
    public final void refuse(Collection<? extends Attribute<?, ?>> attributes) {
        updater.refuse(attributes);
    }

    @Override
    public final void withdraw(Attribute<?, ?>... attributes) {
        updater.withdraw(attributes);
    }

    /** Implements {@link MovingUpdater#move} for the classes that have motion. */
    public final void move(Motion truth) {
        ((MovingUpdater) updater).move(truth);
    }
}
