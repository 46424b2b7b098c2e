package org.fomsmith.runtime.internal.ownership;

import java.util.BitSet;
import org.fomsmith.runtime.value.Bytes;

/** The attributes of one object that one publication owns. Only this package changes them, and it tells the subclass. */
public abstract class Share {
    private final BitSet owned = new BitSet();

    protected Share() {}

    /** Some attributes have become this share's. */
    protected abstract void onGranted(BitSet attributes, Bytes tag);

    /** Somebody is waiting for some attributes that this share owns. */
    protected abstract void onReleaseRequested(BitSet attributes, Bytes tag);

    /** Somebody wants attributes that this share has offered. */
    protected abstract void onTakerFound(BitSet attributes);

    /** This share does not get attributes that it has asked for. The result is whether a listener has heard that. */
    protected abstract boolean onRefused(BitSet attributes);

    public final boolean owns(int attribute) {
        return owned.get(attribute);
    }

    /** A copy, with the privilege to delete if it has that. */
    public final BitSet owned() {
        return (BitSet) owned.clone();
    }

    final void setOwned(int attribute, boolean isOwned) {
        owned.set(attribute, isOwned);
    }

    final void ownExactly(BitSet attributes) {
        owned.clear();
        owned.or(attributes);
    }
}
