package org.fomsmith.rti.embedded.internal.objects;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.fomsmith.rti.embedded.internal.fom.FomClass;
import org.fomsmith.rti.embedded.internal.mail.ObjectHandle;
import org.fomsmith.rti.embedded.internal.member.DeclaredClass;
import org.fomsmith.rti.embedded.internal.member.Federate;
import org.fomsmith.rti.embedded.internal.member.Region;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** An object instance: who owns what of it, and who knows it as which class. */
public final class FederationObject {
    /** One federate's knowledge of the object. It ends when the object is deleted or forgotten. */
    public static final class View extends ObjectHandle {
        private final FederationObject object;
        private final Federate federate;
        private final DeclaredClass knownAs;

        /** The subscribed attributes that the regions keep from it. Null stands for none. */
        private @Nullable BitSet outOfScope;

        /** It is not among the object's views yet. */
        public View(FederationObject object, Federate federate, DeclaredClass knownAs) {
            this.object = object;
            this.federate = federate;
            this.knownAs = knownAs;
        }

        @Override
        public FederationObject object() {
            return object;
        }

        public Federate federate() {
            return federate;
        }

        public DeclaredClass knownAs() {
            return knownAs;
        }

        @Override
        public String name() {
            return object.name;
        }

        public boolean hasEnded() {
            return !object.views.contains(this);
        }

        boolean owns(FomClass.Member attribute) {
            return federate.equals(object.ownerOf(attribute));
        }

        boolean ownsAny() {
            return object.changedOwners != null
                    ? object.changedOwners.containsValue(federate)
                    : federate.equals(object.registrar) && object.hasOwner();
        }

        /** Whether its federate owns some of the object, or has asked for some. It must go on knowing the object then. */
        boolean isHeld() {
            return ownsAny() || object.waiting.values().stream().anyMatch(askers -> askers.containsKey(this));
        }

        boolean awaits(FomClass.Member attribute) {
            return object.waiting.getOrDefault(attribute, Map.of()).containsKey(this);
        }

        void checkOwns(FomClass.Member attribute) {
            if (!owns(attribute)) {
                throw new RtiException(
                        "\"" + federate.name() + "\" does not own " + attribute.name() + " of \"" + name() + "\"");
            }
        }

        /** Works out anew which attributes are out of scope, and gives those that have come in. */
        BitSet rescope() {
            BitSet entered = outOfScope == null ? new BitSet() : outOfScope;
            outOfScope = null;
            if (knownAs.isSubscribed() && !knownAs.regions().isEmpty()) {
                outOfScope = knownAs.numbersOf(knownAs.subscribedMembers().stream()
                        .filter(each -> !object.reaches(each, knownAs))
                        .toList());
                entered.andNot(outOfScope);
            }
            return entered;
        }
    }

    /** A request for an attribute. One that is not firm is only for an attribute that is free or offered. */
    public record Wish(boolean isFirm, Bytes tag) {}

    /** An owner's offer of an attribute, and who has heard of it. */
    public record Divestiture(Bytes tag, Set<View> told) {}

    private static final long NO_RANK = -1;

    private final String name;
    private final FomClass type;
    private final Federate registrar;

    /** What the registrar got. Objects share this set of their publication, and most never change hands. */
    private final Set<FomClass.Member> firstOwned;

    private @Nullable Map<FomClass.Member, Federate> changedOwners;

    /** Who has asked for each attribute, in order. */
    private final Map<FomClass.Member, Map<View, Wish>> waiting = new LinkedHashMap<>();

    private final Map<FomClass.Member, Divestiture> offers = new LinkedHashMap<>();
    private final List<View> views = new ArrayList<>(2);
    private @Nullable Region region;
    private long rank = NO_RANK;

    public FederationObject(String name, FomClass type, Federate registrar, Set<FomClass.Member> owned) {
        this.name = name;
        this.type = type;
        this.registrar = registrar;
        this.firstOwned = owned;
    }

    public String name() {
        return name;
    }

    public FomClass type() {
        return type;
    }

    public Federate registrar() {
        return registrar;
    }

    /** The region that its registrar sends it within. */
    public @Nullable Region region() {
        return region;
    }

    void setRegion(@Nullable Region within) {
        region = within;
    }

    /** It is higher for one that was registered later. */
    long rank() {
        return rank;
    }

    void begin(long newRank) {
        rank = newRank;
    }

    /** Nobody knows it from now on. */
    void end() {
        rank = NO_RANK;
        views.clear();
    }

    boolean exists() {
        return rank != NO_RANK;
    }

    public @Nullable Federate ownerOf(FomClass.Member attribute) {
        return changedOwners != null ? changedOwners.get(attribute) : firstOwned.contains(attribute) ? registrar : null;
    }

    private boolean hasOwner() {
        return !(changedOwners != null ? changedOwners.keySet() : firstOwned).isEmpty();
    }

    /** The attributes that have an owner, in one order on every run. */
    public List<FomClass.Member> owned() {
        return (changedOwners != null ? changedOwners.keySet() : firstOwned)
                .stream().sorted(Comparator.comparing(FomClass.Member::name)).toList();
    }

    public void setOwner(FomClass.Member attribute, @Nullable Federate owner) {
        if (changedOwners == null) {
            changedOwners =
                    new HashMap<>(firstOwned.stream().collect(Collectors.toMap(each -> each, each -> registrar)));
        }
        changedOwners.compute(attribute, (key, last) -> owner);
    }

    /** An attribute that has changed hands is sent everywhere. */
    boolean reaches(FomClass.Member attribute, DeclaredClass subscription) {
        return Region.reaches(
                registrar.equals(ownerOf(attribute)) ? region : null, subscription.regions(), attribute.delivery());
    }

    /** Whether a subscription gets any attribute of it. One within regions gets none that nobody owns. */
    boolean isInScope(DeclaredClass subscription) {
        if (subscription.regions().isEmpty() || !subscription.isSubscribed()) {
            return hasOwner();
        }
        return subscription.subscribedMembers().stream()
                .anyMatch(each -> ownerOf(each) != null && reaches(each, subscription));
    }

    public List<View> views() {
        return Collections.unmodifiableList(views);
    }

    public View add(View view) {
        view.rescope();
        views.add(view);
        return view;
    }

    /** Tells whether the view was still there. */
    boolean remove(View view) {
        return views.remove(view);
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

    /** The attributes that somebody has asked for at some time. */
    public List<FomClass.Member> wishedFor() {
        return List.copyOf(waiting.keySet());
    }

    /** Who waits for an attribute, of those that still know the object. The caller may change that. */
    public Map<View, Wish> wishesFor(FomClass.Member attribute) {
        Map<View, Wish> wishes = waiting.computeIfAbsent(attribute, key -> new LinkedHashMap<>());
        wishes.keySet().retainAll(views);
        return wishes;
    }

    public Map<FomClass.Member, Divestiture> offers() {
        return Collections.unmodifiableMap(offers);
    }

    public void offer(FomClass.Member attribute, Divestiture offer) {
        offers.put(attribute, offer);
    }

    void endOffer(FomClass.Member attribute) {
        offers.remove(attribute);
    }
}
