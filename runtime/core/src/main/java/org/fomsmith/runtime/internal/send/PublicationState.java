package org.fomsmith.runtime.internal.send;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.membership.Failures;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.ownership.ObjectOwnership;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * One publication of an object class: its offer, and its hold on each object that it has registered or asked for.
 *
 * @param <U> the class's updater
 */
public final class PublicationState<U extends ObjectUpdater> {
    private final SendingSide side;
    private final Offer<U> offer;
    private final Map<ObjectState, Holding<U>> holdings = new LinkedHashMap<>();
    private final Consumer<ObjectState> forgetHolding = holdings::remove;

    /** Publishes the given attributes, or all if none is given. */
    public PublicationState(SendingSide side, ObjectClass<?, U> objectClass, List<Attribute<?, ?>> attributes) {
        this.side = side;
        side.federation().awaitEndOfSave();
        this.offer = side.offers().publish(objectClass, attributes);
        side.shares().add(offer, this::holdingOf);
    }

    public Offer<U> offer() {
        return offer;
    }

    /** Registers an object, under a name that the RTI chooses if none is given. */
    public U register(@Nullable String name, @Nullable RegionState region) {
        side.federation().awaitEndOfSave();
        checkOpen();
        if (name != null && (name.isEmpty() || name.startsWith("HLA"))) {
            throw new IllegalArgumentException("An instance name cannot be empty or start with HLA: \"" + name + "\"");
        }
        Outbox outbox = side.publisher().register(offer, name, region);
        Holding<U> holding = hold(outbox);
        outbox.ownership().register(holding, offer.whole());
        outbox.object().setProxy(holding.updater());
        return holding.updater();
    }

    /** A request that is not firm is only for what is free or offered. */
    public U acquire(HlaObject proxy, Collection<? extends Attribute<?, ?>> attributes, boolean isFirm, Bytes tag) {
        requireNonNull(tag, "tag");
        side.federation().awaitEndOfSave();
        checkOpen();
        side.federation().checkJoined();
        Outbox outbox = side.publisher().outboxFor(offer, proxy);
        BitSet wanted = new BitSet();
        for (Attribute<?, ?> attribute : attributes) {
            side.offers().checkOffered(offer, outbox.object(), attribute, "acquire");
            wanted.set(AttributeSet.indexIn(offer.objectClass(), attribute));
        }
        Holding<U> holding = holdingOf(outbox);
        side.handOvers().acquire(outbox, holding, wanted, isFirm, tag);
        return holding.updater();
    }

    /** An RTI offers only objects that are known, so this subscribes. */
    public void followOffers() {
        side.offers().follow(offer);
    }

    public List<U> updaters() {
        return holdings.values().stream().map(Holding::updater).toList();
    }

    public Optional<U> find(String name) {
        return side.publisher().named(name).stream()
                .flatMap(object -> Stream.ofNullable(holdings.get(object)))
                .map(Holding::updater)
                .findFirst();
    }

    /** Requests that came before a listener for them was added are told again. */
    public void remindOfRequests() {
        holdings.values().forEach(holding -> side.handOvers().remind(holding.outbox()));
    }

    private Holding<U> holdingOf(Outbox outbox) {
        Holding<U> known = holdings.get(outbox.object());
        return known != null ? known : hold(outbox);
    }

    private Holding<U> hold(Outbox outbox) {
        Holding<U> holding = new Holding<>(side, offer, outbox, forgetHolding);
        holdings.put(outbox.object(), holding);
        outbox.addHolder(holding);
        side.sender().startHeartbeat(outbox, holding);
        return holding;
    }

    public void close() {
        side.federation().awaitEndOfSave();
        if (offer.isClosed()) {
            return;
        }
        offer.close();
        side.shares().remove(offer);
        List<ObjectOwnership> abandoned = new ArrayList<>();
        Failures failures = new Failures();
        for (Holding<U> holding :
                side.federation().isJoined() ? List.copyOf(holdings.values()) : List.<Holding<U>>of()) {
            if (holding.mayDelete()) {
                failures.attempt(holding::delete);
            } else {
                failures.attempt(() -> side.handOvers().abandon(holding.outbox(), holding));
                abandoned.add(holding.outbox().ownership());
            }
        }
        failures.attempt(() -> side.offers().close(offer, abandoned));
        failures.rethrowUnlessLost();
    }

    private void checkOpen() {
        if (offer.isClosed()) {
            throw new IllegalStateException("This publication of " + offer.objectClass() + " is closed");
        }
    }
}
