package org.fomsmith.runtime.internal.send;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.dispatch.Listeners;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;

/**
 * What one publication offers of an object class, with its options and listeners.
 *
 * @param <U> the class's updater
 */
public final class Offer<U extends ObjectUpdater> {
    private final ObjectClass<?, U> objectClass;
    private final ClassTable.Entry<ObjectClass<?, ?>> entry;
    private final BitSet attributes;
    private final Listeners<BiConsumer<? super U, Set<Attribute<?, ?>>>> acquisitions;
    private final Listeners<BiConsumer<? super U, Set<Attribute<?, ?>>>> releaseRequests;
    private final Listeners<BiConsumer<? super U, Set<Attribute<?, ?>>>> changes;
    private final Listeners<BiConsumer<? super U, Set<Attribute<?, ?>>>> handOvers;
    private final Listeners<BiConsumer<? super U, Set<Attribute<?, ?>>>> refusals;
    private final Listeners<BiConsumer<? super HlaObject, Set<Attribute<?, ?>>>> ownersOffers;
    private boolean sendsAll;
    private boolean timestamps = true;
    private boolean closed;

    Offer(
            Dispatcher dispatcher,
            ObjectClass<?, U> objectClass,
            ClassTable.Entry<ObjectClass<?, ?>> entry,
            BitSet attributes) {
        this.objectClass = objectClass;
        this.entry = entry;
        this.attributes = attributes;
        this.acquisitions = new Listeners<>(dispatcher, "acquisitions of " + objectClass);
        this.releaseRequests = new Listeners<>(dispatcher, "requests to release " + objectClass);
        this.handOvers = new Listeners<>(dispatcher, "hand-overs of " + objectClass);
        this.refusals = new Listeners<>(dispatcher, "refusals to release " + objectClass);
        this.ownersOffers = new Listeners<>(dispatcher, "offers of " + objectClass);
        this.changes = new Listeners<>(dispatcher, "other owners' changes to " + objectClass);
    }

    ObjectClass<?, U> objectClass() {
        return objectClass;
    }

    ClassTable.Entry<ObjectClass<?, ?>> entry() {
        return entry;
    }

    /** A copy. */
    BitSet attributes() {
        return (BitSet) attributes.clone();
    }

    /** A copy, with the privilege to delete. */
    BitSet whole() {
        BitSet whole = attributes();
        whole.set(AttributeSet.privilegeIn(objectClass));
        return whole;
    }

    public Set<Attribute<?, ?>> wholeSet() {
        return new AttributeSet(objectClass, whole());
    }

    public Set<Attribute<?, ?>> attributeSet() {
        return new AttributeSet(objectClass, attributes);
    }

    public Listeners<BiConsumer<? super U, Set<Attribute<?, ?>>>> acquisitions() {
        return acquisitions;
    }

    public Listeners<BiConsumer<? super U, Set<Attribute<?, ?>>>> releaseRequests() {
        return releaseRequests;
    }

    public Listeners<BiConsumer<? super U, Set<Attribute<?, ?>>>> changes() {
        return changes;
    }

    public Listeners<BiConsumer<? super U, Set<Attribute<?, ?>>>> handOvers() {
        return handOvers;
    }

    public Listeners<BiConsumer<? super U, Set<Attribute<?, ?>>>> refusals() {
        return refusals;
    }

    public Listeners<BiConsumer<? super HlaObject, Set<Attribute<?, ?>>>> ownersOffers() {
        return ownersOffers;
    }

    public void sendAllAttributes() {
        sendsAll = true;
    }

    boolean sendsAll() {
        return sendsAll;
    }

    public void setTimestamps(boolean enabled) {
        timestamps = enabled;
    }

    boolean hasTimestamps() {
        return timestamps;
    }

    boolean isClosed() {
        return closed;
    }

    void close() {
        closed = true;
        List.of(acquisitions, releaseRequests, changes, handOvers, refusals, ownersOffers)
                .forEach(Listeners::closeAll);
    }
}
