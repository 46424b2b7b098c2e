package org.fomsmith.rti.hla.internal.portico;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.fomsmith.rti.hla.internal.portico.PorticoOwnershipMessage.Kind;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * What one federate knows of an attribute's ownership on Portico, where no server decides, and what it must do next. The owner chooses
 * its successor. A free attribute goes to the first or lowest of those that claim it within a window.
 */
final class PorticoAttribute {
    private static final int NOBODY = PorticoOwnershipMessage.NOBODY;

    /** Where the attribute's steps go. */
    interface Actions {
        void send(Kind kind, int target, Bytes tag);

        void tell(News news, Bytes tag);

        default void send(Kind kind, int target) {
            send(kind, target, Bytes.EMPTY);
        }

        default void tell(News news) {
            tell(news, Bytes.EMPTY);
        }
    }

    /** What this federate is told, in the order in which that must come. */
    enum News {
        ACQUIRED,
        CANCELLED,
        UNAVAILABLE,
        RELEASE_REQUESTED,
        TAKER_FOUND,
        OFFERED
    }

    /** An owner's offer. It ends when anybody says that it owns the attribute, or that nobody does. */
    private record Offer(int owner, Bytes tag) {}

    private final int self;

    /** The Fomsmith federates that have asked the owner, in order. */
    private final Set<Integer> askers = new LinkedHashSet<>();

    /** Those of them that want it only as long as it is offered. */
    private final Set<Integer> bidders = new HashSet<>();

    /** The federates that mean to take it while it is free, in order, and whether each is a plain one. */
    private final Map<Integer, Boolean> claims = new LinkedHashMap<>();

    /** Portico remembers one request, that of the lowest handle. A plain federate that made it takes the next release for its own. */
    private int lowestAsker = NOBODY;

    private @Nullable Offer offer;
    private Bytes ownTag = Bytes.EMPTY;
    private Bytes askersTag = Bytes.EMPTY;
    private int owner;
    /** The federate that this one has released it to, until that has said that it has taken it. */
    private int heir = NOBODY;

    private boolean firm;
    private boolean newOffer;
    private boolean held;
    private boolean wanted;
    private boolean requested;
    private boolean everRequested;
    private boolean claiming;
    private long claimedAt;
    private boolean newAsker;
    private boolean misjudged;

    PorticoAttribute(int self, int owner) {
        this.self = self;
        this.owner = owner;
        this.held = owner == self;
    }

    /** The owner for Portico's own records. This federate counts as that only once it has been told. */
    int recordedOwner() {
        return owner == self && !held ? NOBODY : owner;
    }

    /** Whether Portico's record of the owner says all that there is to know. */
    boolean isAtRest() {
        return askers.isEmpty()
                && claims.isEmpty()
                && lowestAsker == NOBODY
                && !wanted
                && offer == null
                && (held || owner != self);
    }

    /** Whether time alone can change what it must do. */
    boolean isClaiming() {
        return claiming;
    }

    void hear(PorticoOwnershipMessage message, Actions actions) {
        int source = message.source();
        switch (message.kind()) {
            case REQUEST, BID -> hearRequest(message);
            case OFFER -> {
                offer = new Offer(source, message.tag());
                newOffer = true;
            }
            case DENY -> {
                if (message.target() == self && wanted) {
                    giveUp(News.UNAVAILABLE, actions);
                }
                forget(message.target());
            }
            case DIVEST -> {
                endOffer(NOBODY);
                newOffer = true;
            }
            case CLAIM -> {
                claims.put(source, message.isFromPlainFederate());
                // A plain federate takes an offered attribute for a free one.
                newAsker |= isOfferedHere() && message.isFromPlainFederate();
                misjudged |= held && source != self && !(isOfferedHere() && message.isFromPlainFederate());
            }
            case CANCEL -> {
                forget(source);
                lowestAsker = NOBODY;
                if (held && message.isFromPlainFederate()) {
                    actions.send(Kind.CONFIRM_CANCEL, source);
                }
            }
            case RELEASE -> hearRelease(message);
            case TAKEN, CLAIMED -> {
                forget(source);
                claims.values().removeIf(plain -> plain);
                if (!held) {
                    endOffer(NOBODY);
                    newOffer = false;
                }
            }
            case CONFIRM_CANCEL, LEFT -> {}
        }
        if (!held) {
            owner = message.ownerAfter(owner);
        }
        // A plain owner keeps only one request, and a new owner may not have heard it. So it is repeated after each
        // change.
        requested &= isFromHeir(message)
                || Set.of(Kind.REQUEST, Kind.BID, Kind.CLAIM, Kind.OFFER, Kind.DENY)
                        .contains(message.kind());
    }

    /** An heir has heard what followed the release. A repeated request could cross its own release, and outrank all later ones at a plain federate for good. */
    private boolean isFromHeir(PorticoOwnershipMessage message) {
        boolean isTaking = message.kind() == Kind.TAKEN && message.source() == heir;
        heir = message.kind() == Kind.TAKEN ? NOBODY : heir;
        return isTaking;
    }

    private void hearRequest(PorticoOwnershipMessage request) {
        int asker = request.source();
        claims.remove(asker);
        if (request.kind() == Kind.BID && (offer == null || offer.owner() != request.target())) {
            // It has crossed the end of the offer, which its sender is about to hear of.
            return;
        }
        if (request.kind() == Kind.BID) {
            bidders.add(asker);
        } else {
            askersTag = request.tag();
        }
        newAsker |= request.isFromPlainFederate() || askers.add(asker);
        noteAsker(asker);
        misjudged |= request.target() == self && owner == NOBODY;
    }

    private void noteAsker(int asker) {
        lowestAsker = lowestAsker == NOBODY ? asker : Math.min(lowestAsker, asker);
    }

    /** A plain owner does not say whom it releases to. If several Fomsmith federates could be meant, they claim it as if it were free. */
    private void hearRelease(PorticoOwnershipMessage release) {
        int next = release.target();
        if (release.isFromPlainFederate()) {
            next = isPlainAskerFirst()
                    ? lowestAsker
                    : askers.size() == 1 ? askers.iterator().next() : NOBODY;
        }
        if (!held
                && (next == self || owner == release.source() || (release.isFromPlainFederate() && owner == NOBODY))) {
            owner = next;
        }
        askers.remove(next);
        lowestAsker = NOBODY;
        endOffer(next);
        newOffer = false;
    }

    /** The heir keeps the offer until it takes the attribute, for the sake of its tag. */
    private void endOffer(int next) {
        List.copyOf(bidders).forEach(this::forget);
        offer = next == self ? offer : null;
    }

    private boolean isOfferedHere() {
        return held && offer != null;
    }

    private boolean hasTaker() {
        return !askers.isEmpty() || lowestAsker != NOBODY || (isOfferedHere() && claims.containsValue(true));
    }

    private boolean isPlainAskerFirst() {
        return lowestAsker != NOBODY && !askers.contains(lowestAsker);
    }

    private void forget(int federate) {
        askers.remove(federate);
        bidders.remove(federate);
        claims.remove(federate);
        lowestAsker = lowestAsker == federate ? NOBODY : lowestAsker;
    }

    /** Drops the federates that are no longer members. What one of them owned is free. */
    void keepOnly(IntPredicate isMember) {
        Stream.of(List.of(owner, lowestAsker), askers, claims.keySet())
                .flatMap(Collection::stream)
                .filter(federate -> federate != NOBODY && !isMember.test(federate))
                .toList()
                .forEach(gone -> {
                    forget(gone);
                    owner = owner == gone ? NOBODY : owner;
                    requested = false;
                });
        if (offer != null && owner != self && !isMember.test(offer.owner())) {
            endOffer(NOBODY);
        }
    }

    /** A request that is not firm is only for an attribute that is free or offered. */
    void acquire(boolean isFirm, Bytes tag, Actions actions) {
        wanted = true;
        firm = isFirm;
        ownTag = tag;
        pursue(System.nanoTime(), actions);
    }

    void offer(Bytes tag, Actions actions) {
        offer = new Offer(self, tag);
        actions.send(Kind.OFFER, self, tag);
        newAsker = true;
    }

    void cancelOffer(Actions actions) {
        endOffer(NOBODY);
        actions.send(Kind.CLAIMED, self);
        newAsker = true;
    }

    void confirmOffer(Actions actions) {
        if (hasTaker()) {
            divest(actions);
        }
    }

    /** A plain federate cannot be told, and goes on waiting. */
    void deny(Actions actions) {
        for (int asker : List.copyOf(askers)) {
            actions.send(Kind.DENY, asker);
            forget(asker);
        }
    }

    /** An attribute that has been released to this federate already is granted instead, so that its value can be passed on with it. */
    void cancel(Actions actions) {
        if (owner == self && !held) {
            take(Kind.TAKEN, actions);
        } else if (!held) {
            giveUp(News.CANCELLED, actions);
        }
    }

    private void giveUp(News answer, Actions actions) {
        if (everRequested || claiming) {
            actions.send(Kind.CANCEL, self);
            lowestAsker = NOBODY;
        }
        endPursuit();
        actions.tell(answer);
    }

    void divestIfWanted(Actions actions) {
        if (!askers.isEmpty() || lowestAsker != NOBODY) {
            divest(actions);
        }
    }

    /** Gives the attribute to the next in line, or to nobody. */
    void divest(Actions actions) {
        int next =
                isPlainAskerFirst() ? lowestAsker : askers.stream().findFirst().orElse(NOBODY);
        actions.send(next == NOBODY ? Kind.DIVEST : Kind.RELEASE, next == NOBODY ? self : next);
        askers.remove(next);
        lowestAsker = NOBODY;
        heir = next;
        owner = next;
        held = false;
        endOffer(NOBODY);
    }

    /**
     * Takes the steps that are due.
     *
     * @param now a reading of {@code System.nanoTime()}, up to which all messages have been heard
     * @param window how long a claim must stand. At zero, all federates hear all messages in one order, and the first claim wins
     */
    void act(long now, long window, Actions actions) {
        if (owner == self && !held) {
            take(Kind.TAKEN, actions);
        } else if (claiming && owner == NOBODY && now - claimedAt >= window && winner(window) == self) {
            take(Kind.CLAIMED, actions);
        }
        if (misjudged && (held || (owner == NOBODY && claims.isEmpty()))) {
            actions.send(held ? Kind.CLAIMED : Kind.DIVEST, self);
            if (offer != null && held) {
                // The others have taken that for the end of the offer.
                List.copyOf(bidders).forEach(this::forget);
                actions.send(Kind.OFFER, self, offer.tag());
            }
        }
        if (held && newAsker && hasTaker()) {
            actions.tell(offer == null ? News.RELEASE_REQUESTED : News.TAKER_FOUND, askersTag);
        }
        if (newOffer && !held && !wanted && (offer != null || owner == NOBODY)) {
            actions.tell(News.OFFERED, offer == null ? Bytes.EMPTY : offer.tag());
        }
        newOffer = false;
        misjudged = false;
        newAsker = false;
        pursue(System.nanoTime(), actions);
    }

    private int winner(long window) {
        Stream<Integer> claimants = claims.keySet().stream();
        return claims.containsKey(self)
                ? (window == 0 ? claimants : claimants.sorted()).findFirst().orElseThrow()
                : NOBODY;
    }

    /** An attribute that arrives after its request was cancelled is passed on. */
    private void take(Kind how, Actions actions) {
        boolean accepted = wanted;
        Bytes tag = offer == null ? Bytes.EMPTY : offer.tag();
        endOffer(NOBODY);
        actions.send(how, self);
        if (how == Kind.CLAIMED && everRequested) {
            // Plain federates would otherwise keep the request for good, and rank it above their own.
            actions.send(Kind.CANCEL, self);
        }
        endPursuit();
        claims.values().removeIf(plain -> plain);
        owner = self;
        held = true;
        newAsker = true;
        if (accepted) {
            actions.tell(News.ACQUIRED, tag);
        } else {
            divest(actions);
        }
    }

    private void endPursuit() {
        forget(self);
        wanted = false;
        requested = false;
        everRequested = false;
        claiming = false;
    }

    private void pursue(long now, Actions actions) {
        if (!wanted || owner == self) {
            return;
        }
        if (!firm && (owner == NOBODY ? !claiming && !claims.isEmpty() : offer == null)) {
            giveUp(News.UNAVAILABLE, actions);
        } else if (owner == NOBODY && !claiming && claims.isEmpty()) {
            claiming = true;
            claimedAt = now;
            requested = false;
            actions.send(Kind.CLAIM, self);
        } else if (owner != NOBODY && (!requested || claiming)) {
            claiming = false;
            claims.remove(self);
            requested = true;
            everRequested = true;
            askers.add(self);
            noteAsker(self);
            actions.send(firm ? Kind.REQUEST : Kind.BID, owner, ownTag);
        }
    }

    void save(SaveOutput out) {
        List.of(self, owner, lowestAsker, heir).forEach(out::writeInt);
        List.of(askers, bidders).forEach(federates -> out.writeAll(federates, out::writeInt));
        out.writeMap(claims, (federate, isPlain) -> {
            out.writeInt(federate);
            out.writeBoolean(isPlain);
        });
        out.writeNullable(offer, made -> {
            out.writeInt(made.owner());
            out.writeTag(made.tag());
        });
        List.of(ownTag, askersTag).forEach(out::writeTag);
        List.of(firm, newOffer, held, wanted, requested, everRequested, claiming, newAsker, misjudged)
                .forEach(out::writeBoolean);
    }

    /** A claim's window starts anew. */
    static PorticoAttribute read(SaveInput in) {
        PorticoAttribute read = new PorticoAttribute(in.readInt(), in.readInt());
        read.lowestAsker = in.readInt();
        read.heir = in.readInt();
        read.askers.addAll(in.readAll(in::readInt));
        read.bidders.addAll(in.readAll(in::readInt));
        in.readEach(() -> read.claims.put(in.readInt(), in.readBoolean()));
        read.offer = in.readNullable(() -> new Offer(in.readInt(), in.readTag()));
        read.ownTag = in.readTag();
        read.askersTag = in.readTag();
        read.firm = in.readBoolean();
        read.newOffer = in.readBoolean();
        read.held = in.readBoolean();
        read.wanted = in.readBoolean();
        read.requested = in.readBoolean();
        read.everRequested = in.readBoolean();
        read.claiming = in.readBoolean();
        read.newAsker = in.readBoolean();
        read.misjudged = in.readBoolean();
        read.claimedAt = System.nanoTime();
        return read;
    }
}
