package org.fomsmith.runtime.internal.send;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.fomsmith.runtime.internal.dispatch.Listeners;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.model.ClassDescriptor;
import org.fomsmith.runtime.internal.model.ObjectClassDescriptor;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.ValidityTime;

/**
 * One publication's hold on one object. A generated updater is a typed view of it. It checks each call, and passes it on.
 *
 * @param <U> the class's updater
 */
final class Holding<U extends ObjectUpdater> extends Holder implements MovingUpdater {
    private final SendingSide side;
    private final Offer<U> offer;
    private final Outbox outbox;
    private final ObjectState object;
    private final U updater;
    private final Consumer<ObjectState> whenEnded;

    Holding(SendingSide side, Offer<U> offer, Outbox outbox, boolean registrar, Consumer<ObjectState> whenEnded) {
        super(offer, registrar);
        this.side = side;
        this.offer = offer;
        this.outbox = outbox;
        this.object = outbox.object();
        this.whenEnded = whenEnded;
        this.updater = ObjectClassDescriptor.of(offer.objectClass()).updater(this);
    }

    U updater() {
        return updater;
    }

    Outbox outbox() {
        return outbox;
    }

    @Override
    void end() {
        super.end();
        whenEnded.accept(object);
    }

    @Override
    protected void onGranted(BitSet attributes) {
        tell(offer.acquisitions(), attributes, MessageHeader.NONE);
    }

    @Override
    protected void onReleaseRequested(BitSet attributes) {
        tell(offer.releaseRequests(), attributes, MessageHeader.NONE);
    }

    @Override
    void onChanged(BitSet attributes, MessageHeader message) {
        tell(offer.changes(), attributes, message);
    }

    private void tell(
            Listeners<BiConsumer<? super U, Set<Attribute<?, ?>>>> listeners,
            BitSet attributes,
            MessageHeader message) {
        listeners.call(message, listener -> listener.accept(updater, new AttributeSet(objectClass(), attributes)));
    }

    @Override
    public <V> void put(Attribute<?, V> attribute, V value) {
        checkOwned(attribute, "set");
        V checked = attribute.codec().checked(value, attribute.toString());
        outbox.noteSet(attribute);
        if (!checked.equals(object.values().find(attribute))) {
            side.sender().set(outbox, attribute, checked);
        }
    }

    @Override
    public void move(Motion truth) {
        checkOwned(requireNonNull(object.reckoner()).binding().position(), "move");
        if (!truth.isFinite()) {
            throw new IllegalArgumentException("Cannot move \"" + name() + "\": a quantity is not finite in " + truth);
        }
        side.sender().move(outbox, truth);
    }

    @Override
    public void resend() {
        side.federation().checkJoined();
        if (!isRemoved()) {
            side.sender().resend(outbox, owned());
        }
    }

    @Override
    public void tagNextUpdate(Bytes tag) {
        side.sender().tagNextUpdate(outbox, tag);
    }

    @Override
    public void stampNextUpdate(ValidityTime validity) {
        side.sender().stampNextUpdate(outbox, requireNonNull(validity, "validity"));
    }

    @Override
    public void delete(Bytes tag) {
        if (isRemoved()) {
            return;
        }
        if (!isRegistrar()) {
            throw new IllegalStateException("Only the publication that registered \"" + name() + "\" can delete it");
        }
        side.publisher().delete(outbox, tag);
    }

    @Override
    public boolean owns(Attribute<?, ?> attribute) {
        return owns(ClassDescriptor.indexIn(objectClass(), attribute));
    }

    @Override
    public void release(Attribute<?, ?>... attributes) {
        BitSet released = attributes.length == 0 ? owned() : new BitSet();
        for (Attribute<?, ?> attribute : attributes) {
            checkOwned(attribute, "release");
            released.set(attribute.index());
        }
        if (!released.isEmpty()) {
            side.federation().checkJoined();
            side.handOvers().release(outbox, this, released);
        }
    }

    private void checkOwned(Attribute<?, ?> attribute, String verb) {
        side.federation().checkJoined();
        if (isRemoved()) {
            throw Offers.refusal(verb, attribute, object, "it has been deleted");
        }
        if (!owns(attribute)) {
            side.offers().checkOffered(offer, object, attribute, verb);
            boolean awaited = outbox.ownership().isAwaited(this, attribute.index());
            throw Offers.refusal(verb, attribute, object, awaited ? "it is not owned yet" : "it is not owned");
        }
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
