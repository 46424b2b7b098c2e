package org.fomsmith.runtime.internal.send;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.fomsmith.runtime.internal.dispatch.Listeners;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.model.AttributeSet;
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

    Holding(SendingSide side, Offer<U> offer, Outbox outbox, Consumer<ObjectState> whenEnded) {
        super(offer);
        this.side = side;
        this.offer = offer;
        this.outbox = outbox;
        this.object = outbox.object();
        this.whenEnded = whenEnded;
        this.updater = ObjectClassDescriptor.of(offer.objectClass()).updater(this);
    }

    @Override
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
    protected void onGranted(BitSet attributes, Bytes tag) {
        tell(offer.acquisitions(), attributes, MessageHeader.ofTag(tag));
    }

    @Override
    protected void onReleaseRequested(BitSet attributes, Bytes tag) {
        tell(offer.releaseRequests(), attributes, MessageHeader.ofTag(tag));
    }

    @Override
    protected void onTakerFound(BitSet attributes) {
        BitSet gone = side.handOvers().handOver(outbox, this, attributes);
        if (!gone.isEmpty()) {
            tell(offer.handOvers(), gone, MessageHeader.NONE);
        }
    }

    @Override
    protected boolean onRefused(BitSet attributes) {
        boolean isHeard = !offer.refusals().isEmpty();
        tell(offer.refusals(), attributes, MessageHeader.NONE);
        return isHeard;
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
    public void sendNow(Collection<? extends Attribute<?, ?>> attributes) {
        side.federation().awaitEndOfSave();
        side.federation().checkJoined();
        side.sender().sendNow(outbox, checkedOwned(attributes, "send"));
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
        side.federation().awaitEndOfSave();
        if (isRemoved()) {
            return;
        }
        if (!mayDelete()) {
            throw new IllegalStateException(
                    "Only the publication that registered \"" + name() + "\", or has taken it over, can delete it");
        }
        side.publisher().delete(outbox, tag);
    }

    @Override
    public boolean owns(Attribute<?, ?> attribute) {
        return owns(indexOf(attribute));
    }

    private int indexOf(Attribute<?, ?> attribute) {
        return AttributeSet.indexIn(objectClass(), attribute);
    }

    @Override
    public Set<Attribute<?, ?>> ownedAttributes() {
        return new AttributeSet(objectClass(), owned());
    }

    @Override
    public void release(Attribute<?, ?>... attributes) {
        side.federation().awaitEndOfSave();
        BitSet released = attributes.length == 0 ? allToRelease() : checkedOwned(List.of(attributes), "release");
        if (!released.isEmpty()) {
            side.federation().checkJoined();
            side.handOvers().release(outbox, this, released);
        }
    }

    /** An object whose privilege to delete went to nobody would stay for good. */
    private BitSet allToRelease() {
        BitSet privilege = new BitSet();
        privilege.set(AttributeSet.privilegeIn(objectClass()));
        BitSet all = owned();
        all.andNot(outbox.ownership().unawaited(privilege));
        return all;
    }

    @Override
    public void offer(Collection<? extends Attribute<?, ?>> attributes, Bytes tag) {
        side.federation().awaitEndOfSave();
        side.handOvers().offer(outbox, this, checkedOwned(attributes, "offer"), requireNonNull(tag, "tag"));
    }

    @Override
    public void refuse(Collection<? extends Attribute<?, ?>> attributes) {
        side.federation().awaitEndOfSave();
        side.handOvers().refuse(outbox, checkedOwned(attributes, "refuse a request for"));
    }

    @Override
    public void withdraw(Attribute<?, ?>... attributes) {
        side.federation().awaitEndOfSave();
        BitSet withdrawn = new BitSet();
        withdrawn.set(0, attributes.length == 0 ? AttributeSet.privilegeIn(objectClass()) + 1 : 0);
        List.of(attributes).forEach(attribute -> withdrawn.set(indexOf(attribute)));
        side.federation().checkJoined();
        if (!hasEnded()) {
            side.handOvers().withdraw(outbox, this, withdrawn);
        }
    }

    private BitSet checkedOwned(Collection<? extends Attribute<?, ?>> attributes, String verb) {
        BitSet indexes = new BitSet();
        for (Attribute<?, ?> attribute : attributes) {
            checkOwned(attribute, verb);
            indexes.set(indexOf(attribute));
        }
        return indexes;
    }

    private void checkOwned(Attribute<?, ?> attribute, String verb) {
        side.federation().checkJoined();
        if (isRemoved()) {
            throw Offers.refusal(verb, attribute, object, "it has been deleted");
        }
        if (!owns(attribute)) {
            side.offers().checkOffered(offer, object, attribute, verb);
            boolean awaited = outbox.ownership().isAwaited(this, indexOf(attribute));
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
