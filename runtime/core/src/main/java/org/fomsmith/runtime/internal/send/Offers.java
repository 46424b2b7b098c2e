package org.fomsmith.runtime.internal.send;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.objects.Tally;
import org.fomsmith.runtime.internal.ownership.ObjectOwnership;
import org.fomsmith.runtime.internal.port.ClassNumbers;
import org.fomsmith.runtime.internal.receive.Subscriber;
import org.fomsmith.runtime.internal.receive.SubscriptionState;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Keeps the RTI's publications equal to the union of this federate's offers, and subscribes for offers whose attributes change hands. */
public final class Offers {
    private final Federation federation;
    private final ClassTable<ObjectClass<?, ?>> classes;
    private final Subscriber subscriber;
    private final Dispatcher dispatcher;
    private final Set<Offer<?>> published = new LinkedHashSet<>();
    private final Tally<BitSet> declared = new Tally<>();
    private final Map<Offer<?>, SubscriptionState<?>> followers = new HashMap<>();

    /** Closed offers that stay declared, each until the RTI has answered the cancellations for these objects. */
    private final Map<Offer<?>, List<ObjectOwnership>> closing = new LinkedHashMap<>();

    public Offers(
            Federation federation,
            ClassTable<ObjectClass<?, ?>> classes,
            Subscriber subscriber,
            Dispatcher dispatcher) {
        this.federation = federation;
        this.classes = classes;
        this.subscriber = subscriber;
        this.dispatcher = dispatcher;
    }

    /** Publishes the given attributes, or all if none is given. */
    public <U extends ObjectUpdater> Offer<U> publish(ObjectClass<?, U> objectClass, List<Attribute<?, ?>> attributes) {
        ClassTable.Entry<ObjectClass<?, ?>> entry = classes.require(objectClass);
        Offer<U> offer = new Offer<>(dispatcher, objectClass, entry, classes.select(entry, attributes));
        if (!declared.contains(objectClass, offer.attributes())) {
            BitSet union = Objects.requireNonNullElseGet(union(entry), BitSet::new);
            union.or(offer.attributes());
            federation.rti().publishObjectClass(entry.number(), union);
        }
        add(offer);
        return offer;
    }

    private void add(Offer<?> offer) {
        published.add(offer);
        declared.add(offer.objectClass(), offer.attributes());
    }

    /** The result is whether no other offer has the same attributes. */
    private boolean remove(Offer<?> offer) {
        return published.remove(offer) && declared.remove(offer.objectClass(), offer.attributes());
    }

    /** Once its attributes can be another federate's, an offer subscribes to them, so that its updaters show that owner's values. */
    void follow(Offer<?> offer) {
        if (!offer.isClosed()) {
            followers.computeIfAbsent(offer, key -> subscriber.follow(offer.objectClass(), offer.attributes()));
        }
    }

    /**
     * Withdraws a closed offer, once none of the objects has a cancellation unanswered. The RTI refuses it before then, or takes back a grant
     * that is on its way without a word.
     */
    void close(Offer<?> offer, List<ObjectOwnership> abandoned) {
        List<ObjectOwnership> cancelling =
                abandoned.stream().filter(ObjectOwnership::isCancelling).collect(toCollection(ArrayList::new));
        if (cancelling.isEmpty()) {
            withdraw(offer);
        } else {
            closing.put(offer, cancelling);
        }
    }

    /** Withdraws the closed offers that were waiting for answers, and now have them. */
    public void finishClosing(Problems problems) {
        for (Offer<?> offer : closing.isEmpty() ? List.<Offer<?>>of() : List.copyOf(closing.keySet())) {
            List<ObjectOwnership> cancelling = requireNonNull(closing.get(offer));
            cancelling.removeIf(object -> !object.isCancelling());
            if (cancelling.isEmpty()) {
                closing.remove(offer);
                problems.attempt(
                        () -> "Could not withdraw a publication of " + offer.objectClass(), () -> withdraw(offer));
            }
        }
    }

    private void withdraw(Offer<?> offer) {
        Optional.ofNullable(followers.remove(offer)).ifPresent(subscriber::close);
        if (federation.isJoined() && remove(offer)) {
            federation.rti().publishObjectClass(offer.entry().number(), union(offer.entry()));
        }
    }

    boolean follows(Offer<?> offer) {
        return followers.containsKey(offer);
    }

    void saveClosing(SaveOutput out) {
        out.writeAll(closing.keySet(), offer -> {
            out.writeInt(offer.entry().number());
            out.writeBits(offer.attributes());
        });
    }

    /** Takes the closed offers of a save in place of the present ones, and declares all offers to the restored RTI. */
    void restoreClosing(SaveInput in, ClassNumbers numbers, List<ObjectOwnership> objects) {
        closing.keySet()
                .forEach(offer -> Optional.ofNullable(followers.remove(offer)).ifPresent(subscriber::close));
        closing.keySet().forEach(this::remove);
        closing.clear();
        in.readEach(() -> {
            ClassTable.Entry<ObjectClass<?, ?>> entry = classes.get(numbers.readObjectClass(in));
            Offer<?> offer = new Offer<>(dispatcher, entry.type(), entry, in.readBits());
            follow(offer);
            offer.close();
            add(offer);
            closing.put(offer, new ArrayList<>(objects));
        });
        classes.all().forEach(entry -> federation.rti().publishObjectClass(entry.number(), union(entry)));
    }

    /** Tells each publication of an object's class which of its attributes their owner offers. */
    public void tellOffered(ObjectState object, BitSet attributes, Bytes tag) {
        for (Offer<?> offer : List.copyOf(published)) {
            AttributeSet fitting =
                    new AttributeSet(offer.objectClass(), AttributeSet.common(attributes, offer.whole()));
            if (offer.objectClass().equals(object.objectClass()) && !fitting.isEmpty()) {
                offer.ownersOffers().call(MessageHeader.ofTag(tag), listener -> {
                    // An earlier listener may have deleted it.
                    if (!object.isRemoved()) {
                        listener.accept(object.proxy(), fitting);
                    }
                });
            }
        }
    }

    public boolean isPublished(ClassTable.Entry<ObjectClass<?, ?>> entry) {
        return union(entry) != null;
    }

    /** What the RTI takes this federate to publish of a class. It is null where there is no offer. */
    @Nullable
    BitSet union(ClassTable.Entry<ObjectClass<?, ?>> entry) {
        BitSet union = null;
        for (BitSet attributes : declared.of(entry.type())) {
            union = union == null ? new BitSet() : union;
            union.or(attributes);
        }

        return union;
    }

    /** Refuses an attribute that the federation lacks, or that an offer leaves out. */
    void checkOffered(Offer<?> offer, ObjectState object, Attribute<?, ?> attribute, String verb) {
        if (AttributeSet.PRIVILEGE.equals(attribute)) {
            return;
        }
        classes.checkDefined(offer.entry(), attribute);
        if (!offer.attributeSet().contains(attribute)) {
            throw refusal(verb, attribute, object, "it is not owned, as this publication leaves it out");
        }
    }

    static IllegalStateException refusal(String verb, Attribute<?, ?> attribute, ObjectState object, String reason) {
        return new IllegalStateException(
                "Cannot " + verb + " " + attribute + " of \"" + object.name() + "\": " + reason);
    }
}
