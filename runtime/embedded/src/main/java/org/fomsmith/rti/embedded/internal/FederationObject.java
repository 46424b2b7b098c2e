package org.fomsmith.rti.embedded.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.OwnershipPort;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** An object instance: who owns what of it, and who knows it as which class. */
final class FederationObject {
    /** One federate's knowledge of the object. It ends when the object is deleted or forgotten. */
    static final class View extends Instance {
        final FederationObject object;
        final Federate federate;
        final DeclaredClass knownAs;

        /** The subscribed attributes that the regions keep from it. Null stands for none. */
        private @Nullable BitSet outOfScope;

        private View(FederationObject object, Federate federate, DeclaredClass knownAs) {
            this.object = object;
            this.federate = federate;
            this.knownAs = knownAs;
        }

        /** Works out anew which attributes are out of scope, and gives those that have come in. */
        BitSet rescope() {
            BitSet entered = outOfScope == null ? new BitSet() : outOfScope;
            BitSet subscribed = knownAs.subscribed;
            outOfScope = null;
            if (subscribed != null && !knownAs.regions.isEmpty()) {
                outOfScope = knownAs.numbersOf(knownAs.members(subscribed).stream()
                        .filter(each -> !object.reaches(each, knownAs))
                        .toList());
                entered.andNot(outOfScope);
            }
            return entered;
        }

        @Override
        public String name() {
            return object.name;
        }
    }

    /** A request for an attribute. One that is not firm is only for an attribute that is free or offered. */
    record Wish(boolean isFirm, Bytes tag) {}

    /** An owner's offer of an attribute, and who has heard of it. */
    record Divestiture(Bytes tag, Set<View> told) {}

    /** Stands for HLAprivilegeToDeleteObject among the owned attributes. */
    static final FomClass.Member PRIVILEGE =
            new FomClass.Member(OwnershipPort.PRIVILEGE, new Delivery(false, true, Set.of()));

    final String name;
    final FomClass type;
    /** Objects share the map of their publication until an attribute changes hands. Change it only through {@link #changeOwners}. */
    Map<FomClass.Member, Federate> owners;

    private boolean sharesOwners = true;

    /** Who has asked for each attribute, in order. */
    final Map<FomClass.Member, Map<View, Wish>> waiting = new LinkedHashMap<>();

    final Map<FomClass.Member, Divestiture> offers = new LinkedHashMap<>();

    final List<View> views = new ArrayList<>(2);

    /** The region that its registrar sends it within. */
    @Nullable
    EmbeddedRegion region;

    final Federate registrar;

    private long rank;

    FederationObject(
            String name,
            FomClass type,
            Federate registrar,
            Map<FomClass.Member, Federate> owners,
            @Nullable EmbeddedRegion region) {
        this.owners = owners;
        this.name = name;
        this.type = type;
        this.registrar = registrar;
        this.region = region;
    }

    /** It is higher for one that was registered later. */
    long rank() {
        return rank;
    }

    void setRank(long later) {
        rank = later;
    }

    /** Its scope may have changed while no region moved, so each federate's next move must look at it. */
    void doubtScope() {
        views.stream()
                .filter(view -> !view.knownAs.regions.isEmpty())
                .forEach(view -> view.federate.doubtScopeOf(this));
    }

    /** An attribute that has changed hands is sent everywhere. */
    boolean reaches(FomClass.Member attribute, DeclaredClass subscription) {
        return EmbeddedRegion.reaches(
                isOwned(attribute, registrar) ? region : null, subscription.regions, attribute.delivery);
    }

    /** Whether a subscription gets any attribute of it. One within regions gets none that nobody owns. */
    boolean isInScope(DeclaredClass subscription) {
        BitSet subscribed = subscription.subscribed;
        if (subscription.regions.isEmpty() || subscribed == null) {
            return !owners.isEmpty();
        }
        return subscription.members(subscribed).stream()
                .anyMatch(each -> owners.containsKey(each) && reaches(each, subscription));
    }

    Map<FomClass.Member, Federate> changeOwners() {
        if (sharesOwners) {
            owners = new HashMap<>(owners);
            sharesOwners = false;
        }
        return owners;
    }

    /** One that is not among its views yet. */
    View newView(Federate federate, DeclaredClass knownAs) {
        return new View(this, federate, knownAs);
    }

    View addView(Federate federate, DeclaredClass knownAs) {
        View view = newView(federate, knownAs);
        view.rescope();
        views.add(view);
        return view;
    }

    @Nullable
    View viewOf(Federate federate) {
        for (View view : views) {
            if (view.federate.equals(federate)) {
                return view;
            }
        }
        return null;
    }

    /** After attributes have changed hands, as that changes where they are sent. */
    void revealToAll() {
        registrar.execution.federates.forEach(federate -> Visibility.reveal(federate, this));
    }

    boolean isAwaited(FomClass.Member attribute, View view) {
        return waiting.getOrDefault(attribute, Map.of()).containsKey(view);
    }

    /** Who waits for an attribute, of those that still know the object. */
    Map<View, Wish> wishesFor(FomClass.Member attribute) {
        Map<View, Wish> wishes = waiting.computeIfAbsent(attribute, key -> new LinkedHashMap<>());
        wishes.keySet().retainAll(views);
        return wishes;
    }

    /** Tells whether the view was still there. */
    boolean removeView(View view) {
        boolean removed = views.remove(view);
        view.federate.forgetDoubtOf(this);
        if (removed && view.federate.equals(registrar)) {
            leaveRegion();
        }
        return removed;
    }

    /** The region is free of it once its registrar has no more to do with it. */
    void leaveRegion() {
        if (region != null) {
            region.remove(this);
            region = null;
        }
    }

    /** The attributes that a federate owns, in one order on every run. */
    List<FomClass.Member> ownedBy(Federate federate) {
        return owners.keySet().stream()
                .filter(attribute -> isOwned(attribute, federate))
                .sorted(Comparator.comparing(attribute -> attribute.name))
                .toList();
    }

    /** Whether a federate owns some of it, or has asked for some. It must go on knowing the object then. */
    boolean isHeldBy(View view) {
        return owners.containsValue(view.federate)
                || waiting.values().stream().anyMatch(askers -> askers.containsKey(view));
    }

    boolean isOwned(FomClass.Member attribute, Federate federate) {
        return federate.equals(owners.get(attribute));
    }

    /** Tells each owner of some attributes, but for one federate, about its share of them. */
    void tellOwners(Callback.Notice.Kind kind, List<FomClass.Member> attributes, @Nullable Federate except) {
        for (View view : views) {
            BitSet owned = view.knownAs.numbersOf(attributes.stream()
                    .filter(each -> isOwned(each, view.federate))
                    .toList());
            if (!owned.isEmpty() && !view.federate.equals(except)) {
                view.federate.inbox.add(new Callback.Notice(kind, view, owned));
            }
        }
    }
}
