package org.fomsmith.rti.embedded.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.fomsmith.rti.embedded.internal.FederationObject.View;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Resignations;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** The objects of one federation, and the standard's rules on who may do what with them. */
final class ObjectServices {
    private static final byte[] NO_TAG = {};

    private final List<Federate> federates;
    private final Map<String, FederationObject> byName = new LinkedHashMap<>();
    private final PendingDeletions deletions = new PendingDeletions();
    /** Those of all objects so far, as a callback about a deleted one may still be on its way. */
    private final Set<FomClass> classesUsed = new LinkedHashSet<>();

    private final RegionIndex<EmbeddedRegion> occupiedRegions = new RegionIndex<>();
    private long unnamed;
    private long ranked;

    private final Network network;

    ObjectServices(List<Federate> federates, Network network) {
        this.network = network;
        this.federates = federates;
    }

    View register(Federate owner, DeclaredClass type, @Nullable String name, @Nullable EmbeddedRegion region) {
        if (type.published == null) {
            throw new RtiException("\"" + owner.name + "\" does not publish " + type.type.name);
        }
        if (name != null) {
            deletions.checkNameIsFree(name);
        }
        FederationObject object = new FederationObject(
                name != null ? name : "HLAobject" + ++unnamed, type.type, owner, type.ownersOfNew, region);
        if (byName.putIfAbsent(object.name, object) != null) {
            throw Instance.nameInUse(object.name);
        }

        object.setRank(ranked++);
        if (region != null) {
            region.add(object);
        }
        classesUsed.add(object.type);
        View view = object.addView(owner, type);
        federates.forEach(federate -> Visibility.reveal(federate, object));
        return view;
    }

    List<FederationObject> all() {
        return List.copyOf(byName.values());
    }

    List<FomClass> classesUsed() {
        return List.copyOf(classesUsed);
    }

    /** How many objects have been given a name by the RTI. */
    long unnamed() {
        return unnamed;
    }

    /** The regions that objects are sent within. */
    RegionIndex<EmbeddedRegion> occupiedRegions() {
        return occupiedRegions;
    }

    PendingDeletions deletions() {
        return deletions;
    }

    /** The old objects end, so that a service on one does nothing. */
    void replaceAll(List<FomClass> classes, long unnamedSoFar, List<FederationObject> restored) {
        byName.values().forEach(object -> object.views.clear());
        byName.clear();
        federates.forEach(Federate::takeDoubted);
        for (FederationObject object : restored) {
            byName.put(object.name, object);
            object.setRank(ranked++);
            object.doubtScope();
        }
        classesUsed.addAll(classes);
        unnamed = unnamedSoFar;
    }

    /** After a federate's subscriptions have changed. */
    void reviewAll(Federate federate) {
        byName.values().forEach(object -> Visibility.review(federate, object));
    }

    /** After one of a federate's regions has moved, with the objects near it. They are told in the order of their registration. */
    void review(Federate federate, Set<FederationObject> near) {
        Stream.concat(near.stream(), federate.takeDoubted().stream())
                .distinct()
                .filter(this::exists)
                .sorted(Comparator.comparingLong(FederationObject::rank))
                .forEachOrdered(object -> Visibility.review(federate, object));
    }

    private boolean exists(FederationObject object) {
        return object.equals(byName.get(object.name));
    }

    /** After a federate has published more. */
    void tellOffers() {
        byName.values().stream().filter(object -> !object.offers.isEmpty()).forEach(OwnershipServices::tellOffers);
    }

    /** After an object's region has moved. */
    void review(FederationObject object) {
        if (exists(object)) {
            federates.forEach(federate -> Visibility.review(federate, object));
        }
    }

    void update(View sender, MemberValues values, byte[] tag, long time) {
        FederationObject object = sender.object;
        for (int i = 0; i < values.size(); i++) {
            checkOwned(sender, sender.knownAs.member(values.member(i)));
        }
        Envelope envelope = sender.federate.envelope(tag, time);
        for (int i = 0; i < object.views.size(); i++) {
            View receiver = object.views.get(i);
            if (!receiver.equals(sender) && !sender.federate.silenced) {
                reflect(sender.federate, receiver, receiver.knownAs.receive(sender.knownAs, values), envelope);
            }
        }
        network.updates.increment();
    }

    /** An update falls into parts where its attributes travel in different ways. */
    private void reflect(Federate sender, View receiver, MemberValues values, Envelope envelope) {
        DeclaredClass type = receiver.knownAs;
        MemberValues inScope =
                type.regions.isEmpty() ? values : type.select(values, each -> receiver.object.reaches(each, type));
        Federate.Way first = null;
        boolean mixed = false;
        for (int i = 0; i < inScope.size(); i++) {
            Federate.Way way = sender.wayOf(type.member(inScope.member(i)).delivery, envelope);
            mixed |= first != null && way != first;
            first = way;
        }
        if (mixed) {
            for (Federate.Way way : Federate.Way.values()) {
                reflect(
                        sender,
                        receiver,
                        type.select(inScope, each -> sender.wayOf(each.delivery, envelope) == way),
                        envelope);
            }
        } else if (first != null) {
            receiver.federate.receive(sender, first, envelope, new Callback.Reflected(receiver, inScope, envelope));
        }
    }

    void requestUpdate(View asker, BitSet attributes) {
        network.requests.incrementAndGet();
        asker.object.tellOwners(
                Callback.Notice.Kind.UPDATE_REQUESTED, asker.knownAs.members(attributes), asker.federate);
    }

    void requestClassUpdate(Federate asker, DeclaredClass type, BitSet attributes) {
        network.requests.incrementAndGet();
        List<FomClass.Member> members = type.members(attributes);
        byName.values().stream()
                .filter(object -> object.type.isA(type.type))
                .forEach(object -> object.tellOwners(Callback.Notice.Kind.UPDATE_REQUESTED, members, asker));
    }

    void delete(View deleter, byte[] tag, long time) {
        FederationObject object = known(deleter);
        checkOwned(deleter, FederationObject.PRIVILEGE);
        Envelope envelope = deleter.federate.envelope(tag, time);
        Federate.Way way = deleter.federate.wayOf(FederationObject.PRIVILEGE.delivery, envelope);
        byName.remove(object.name);
        if (!deleter.federate.equals(object.registrar)) {
            object.leaveRegion();
        }
        deletions.add(object, deleter.federate, way == Federate.Way.IN_TIME_ORDER ? time : TimePort.NONE);
        object.views.forEach(view -> view.federate.forgetDoubtOf(object));
        object.views.remove(deleter);
        object.views.forEach(
                view -> view.federate.receive(deleter.federate, way, envelope, new Callback.Removed(view, envelope)));
        object.views.clear();
    }

    /** After a grant of time. */
    void completeDeletions() {
        deletions.completeDue();
    }

    /** Forgetting an object whose removal is already on its way is no fault. */
    void forget(View view) {
        if (view.object.views.contains(view) && view.object.isHeldBy(view)) {
            throw new RtiException(
                    "\"" + view.federate.name + "\" owns, or has asked for, attributes of \"" + view.name() + "\"");
        }
        if (view.object.removeView(view)) {

            Visibility.reveal(view.federate, view.object);
        }
    }

    /** A federate gives up what it no longer publishes. It may not withdraw an attribute that it has asked for. */
    void unpublish(Federate federate, DeclaredClass type, BitSet withdrawn, boolean wholeClass) {
        List<FomClass.Member> attributes = new ArrayList<>(type.members(withdrawn));
        if (wholeClass) {
            attributes.add(FederationObject.PRIVILEGE);
        }
        List<View> views = attributes.isEmpty()
                ? List.of()
                : viewsOf(federate).stream()
                        .filter(view -> view.knownAs.equals(type))
                        .toList();
        for (View view : views) {
            if (attributes.stream().anyMatch(attribute -> view.object.isAwaited(attribute, view))) {
                throw new RtiException("\"" + federate.name + "\" cannot unpublish attributes of \"" + view.name()
                        + "\" that it has asked for");
            }
        }
        for (View view : views) {
            List<FomClass.Member> freed = attributes.stream()
                    .filter(each -> view.object.isOwned(each, federate))
                    .toList();
            if (!freed.isEmpty()) {
                OwnershipServices.giveUp(view, freed);
            }
        }
    }

    void checkMayResign(Federate federate, ResignAction action) {
        for (View view : viewsOf(federate)) {
            if (!Resignations.divests(action)
                    && !isDeletedBy(action, view)
                    && view.object.owners.containsValue(federate)) {
                throw new RtiException("\"" + federate.name + "\" cannot resign with " + action
                        + " while it owns attributes of \"" + view.name() + "\"");
            }
        }
    }

    private static boolean isDeletedBy(ResignAction action, View view) {
        return Resignations.deletesObjects(action) && view.object.isOwned(FederationObject.PRIVILEGE, view.federate);
    }

    /** What the action does not delete is left without an owner. */
    void resign(Federate federate, ResignAction action) {
        deletions.completeAllOf(federate);
        federate.takeDoubted();
        for (View view : viewsOf(federate)) {
            if (isDeletedBy(action, view)) {
                delete(view, NO_TAG, TimePort.NONE);
            } else {
                view.object.views.remove(view);
                if (view.object.owners.containsValue(federate)) {
                    OwnershipServices.giveUp(view, view.object.ownedBy(federate));
                }
            }
        }
    }

    private List<View> viewsOf(Federate federate) {
        return byName.values().stream()
                .flatMap(object -> object.views.stream())
                .filter(view -> view.federate.equals(federate))
                .toList();
    }

    private static FederationObject known(View view) {
        if (!view.object.views.contains(view)) {
            throw new RtiException("\"" + view.federate.name + "\" no longer knows the object \"" + view.name() + "\"");
        }
        return view.object;
    }

    static void checkOwned(View view, FomClass.Member attribute) {
        if (!view.object.isOwned(attribute, view.federate)) {
            throw new RtiException(
                    "\"" + view.federate.name + "\" does not own " + attribute.name + " of \"" + view.name() + "\"");
        }
    }
}
