package org.fomsmith.rti.ieee1516e.internal.portico;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.fomsmith.rti.ieee1516e.internal.portico.PorticoOwnershipMessage.Kind;

/**
 * What one federate knows of an attribute's ownership on Portico, where no server decides, and what it must do next. The owner chooses
 * its successor. A free attribute goes to the first or lowest of those that claim it within a window.
 */
final class PorticoAttribute {
    private static final int NOBODY = PorticoOwnershipMessage.NOBODY;

    /** Where the attribute's steps go. */
    interface Actions {
        void send(Kind kind, int target);

        void tellAcquired();

        void tellReleaseRequested();

        void tellCancelled();
    }

    private final int self;

    /** The Fomsmith federates that have asked the owner, in order. */
    private final Set<Integer> askers = new LinkedHashSet<>();

    /** The federates that mean to take it while it is free, in order, and whether each is a plain one. */
    private final Map<Integer, Boolean> claims = new LinkedHashMap<>();

    /** Portico remembers one request, that of the lowest handle. A plain federate that made it takes the next release for its own. */
    private int lowestAsker = NOBODY;

    private int owner;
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
        return askers.isEmpty() && claims.isEmpty() && lowestAsker == NOBODY && !wanted && (held || owner != self);
    }

    /** Whether time alone can change what it must do. */
    boolean isClaiming() {
        return claiming;
    }

    void hear(PorticoOwnershipMessage message, Actions actions) {
        int source = message.source();
        switch (message.kind()) {
            case REQUEST -> hearRequest(message);
            case CLAIM -> {
                claims.put(source, message.isFromPlainFederate());
                misjudged |= held && source != self;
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
            }
            case DIVEST, CONFIRM_CANCEL, LEFT -> {}
        }
        if (!held) {
            owner = message.ownerAfter(owner);
        }
        // A plain owner keeps only one request, and a new owner may not have heard it. So it is repeated after each
        // change.
        requested &= message.kind() == Kind.REQUEST || message.kind() == Kind.CLAIM;
    }

    private void hearRequest(PorticoOwnershipMessage request) {
        int asker = request.source();
        claims.remove(asker);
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
    }

    private boolean isPlainAskerFirst() {
        return lowestAsker != NOBODY && !askers.contains(lowestAsker);
    }

    private void forget(int federate) {
        askers.remove(federate);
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
    }

    void acquire(long now, Actions actions) {
        wanted = true;
        pursue(now, actions);
    }

    /** An attribute that has been released to this federate already is granted instead, so that its value can be passed on with it. */
    void cancel(Actions actions) {
        if (owner == self && !held) {
            take(Kind.TAKEN, actions);
        } else if (!held) {
            if (everRequested || claiming) {
                actions.send(Kind.CANCEL, self);
                lowestAsker = NOBODY;
            }
            endPursuit();
            actions.tellCancelled();
        }
    }

    /** Gives the attribute to the next in line, or to nobody. */
    void divest(Actions actions) {
        int next =
                isPlainAskerFirst() ? lowestAsker : askers.stream().findFirst().orElse(NOBODY);
        actions.send(next == NOBODY ? Kind.DIVEST : Kind.RELEASE, next == NOBODY ? self : next);
        askers.remove(next);
        lowestAsker = NOBODY;
        owner = next;
        held = false;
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
        }
        if (held && newAsker && (!askers.isEmpty() || lowestAsker != NOBODY)) {
            actions.tellReleaseRequested();
        }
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
            actions.tellAcquired();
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
        if (owner == NOBODY && !claiming && claims.isEmpty()) {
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
            actions.send(Kind.REQUEST, owner);
        }
    }
}
