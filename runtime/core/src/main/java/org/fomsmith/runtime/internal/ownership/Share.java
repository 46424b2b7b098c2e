package org.fomsmith.runtime.internal.ownership;

import java.util.BitSet;

/** The attributes of one object that one publication owns. Only this package changes them, and it tells the subclass. */
public abstract class Share {
    private final BitSet owned = new BitSet();

    protected Share() {}

    /** Some attributes have become this share's. */
    protected abstract void onGranted(BitSet attributes);

    /** Somebody is waiting for some attributes that this share owns. */
    protected abstract void onReleaseRequested(BitSet attributes);

    public final boolean owns(int attribute) {
        return owned.get(attribute);
    }

    /** A copy. */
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
