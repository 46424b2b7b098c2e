package org.fomsmith.runtime;

import java.util.BitSet;
import java.util.Optional;
import org.fomsmith.runtime.internal.model.ClassDescriptor;
import org.fomsmith.runtime.internal.model.ObjectClassDescriptor;
import org.fomsmith.runtime.internal.time.Timers;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.value.Bytes;

/** One publication's share of one object: the attributes that it owns or is waiting for. An updater is a typed view of it. */
final class Holding<U extends ObjectUpdater> implements MovingUpdater, Timers.Subject {
    final Publication<U> publication;
    final ObjectState object;
    final Outbox outbox;
    final U updater;
    /** Whether this publication registered the object, and so may delete it. */
    final boolean registrar;

    final BitSet owned = new BitSet();
    final BitSet wanted = new BitSet();
    private final Publisher publisher;

    Holding(Publisher publisher, Publication<U> publication, ObjectState object, boolean registrar) {
        this.publisher = publisher;
        this.publication = publication;
        this.object = object;
        this.registrar = registrar;
        this.outbox = object.outbox != null ? object.outbox : new Outbox(object);
        object.outbox = outbox;
        this.updater = ObjectClassDescriptor.of(publication.objectClass).updater(this);
        outbox.holdings.add(this);
        publication.holdings.add(this);
    }

    @Override
    public boolean hasEnded() {
        return !outbox.holdings.contains(this);
    }

    void end() {
        owned.clear();
        wanted.clear();
        publication.holdings.remove(this);
    }

    @Override
    public <V> void put(Attribute<?, V> attribute, V value) {
        publisher.checkOwned(this, attribute, "set");
        V checked = attribute.codec().checked(value, attribute.toString());
        if (!checked.equals(object.values.find(attribute))) {
            publisher.sender.set(outbox, attribute, checked);
        }
    }

    @Override
    public void move(Motion truth) {
        publisher.checkOwned(
                this,
                ObjectClassDescriptor.motionOf(objectClass()).orElseThrow().position(),
                "move");
        if (!truth.isFinite()) {
            throw new IllegalArgumentException("Cannot move \"" + name() + "\": a quantity is not finite in " + truth);
        }
        publisher.sender.move(outbox, truth);
    }

    @Override
    public void resend() {
        publisher.resend(this);
    }

    @Override
    public void tagNextUpdate(Bytes tag) {
        outbox.nextTag = publisher.checkedTag(tag);
    }

    @Override
    public void delete(Bytes tag) {
        publisher.delete(this, tag);
    }

    @Override
    public boolean owns(Attribute<?, ?> attribute) {
        return owned.get(ClassDescriptor.indexIn(objectClass(), attribute));
    }

    @Override
    public void release(Attribute<?, ?>... attributes) {
        BitSet released = attributes.length == 0 ? (BitSet) owned.clone() : new BitSet();
        for (Attribute<?, ?> attribute : attributes) {
            publisher.checkOwned(this, attribute, "release");
            released.set(attribute.index());
        }
        publisher.ownership.release(this, released);
    }

    @Override
    public String name() {
        return object.name();
    }

    @Override
    public ObjectClass<?, ?> objectClass() {
        return object.objectClass();
    }

    @Override
    public boolean isRemoved() {
        return object.isRemoved();
    }

    @Override
    public boolean isTimedOut() {
        return object.isTimedOut();
    }

    @Override
    public boolean contains(Attribute<?, ?> attribute) {
        return object.contains(attribute);
    }

    @Override
    public <V> V value(Attribute<?, V> attribute) {
        return object.value(attribute);
    }

    @Override
    public Optional<Motion> motion() {
        return object.motion();
    }

    @Override
    public HlaObject snapshot() {
        return object.snapshot();
    }

    @Override
    public String toString() {
        return object.toString();
    }
}
