package org.fomsmith.rti.embedded.internal.objects;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.fomsmith.rti.embedded.internal.fom.FomClass;
import org.fomsmith.rti.embedded.internal.member.DeclaredClass;
import org.fomsmith.rti.embedded.internal.member.Federate;
import org.fomsmith.rti.embedded.internal.member.Region;
import org.fomsmith.rti.embedded.internal.objects.FederationObject.View;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.Resignations;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** The objects of one federation, and the standard's rules on registering, deleting and leaving them. */
public final class ObjectServices {
    private static final byte[] NO_TAG = {};

    private final Placements placements = new Placements();
    private final PendingDeletions deletions = new PendingDeletions(placements);
    private final Visibility visibility;
    private final OwnershipServices ownership;
    private final Map<String, FederationObject> byName = new LinkedHashMap<>();

    /** Those of all objects so far, as a callback about a deleted one may still be on its way. */
    private final Set<FomClass> classesUsed = new LinkedHashSet<>();

    private long unnamed;
    private long ranks;

    public ObjectServices(List<Federate> federates) {
        this.visibility = new Visibility(federates, placements);
        this.ownership = new OwnershipServices(visibility);
    }

    public Placements placements() {
        return placements;
    }

    public PendingDeletions deletions() {
        return deletions;
    }

    public Visibility visibility() {
        return visibility;
    }

    public OwnershipServices ownership() {
        return ownership;
    }

    public View register(Federate owner, DeclaredClass type, @Nullable String name, @Nullable Region region) {
        type.checkPublishedBy(owner.name());
        if (name != null) {
            deletions.checkNameIsFree(name);
        }
        FederationObject object = new FederationObject(
                name != null ? name : "HLAobject" + ++unnamed, type.type(), owner, type.publishedMembers());
        if (byName.putIfAbsent(object.name(), object) != null) {
            throw Instance.nameInUse(object.name());
        }
        object.begin(ranks++);
        if (region != null) {
            placements.place(object, region);
        }
        classesUsed.add(object.type());
        View view = object.add(new View(object, owner, type));
        visibility.revealToAll(object);
        return view;
    }

    public List<FederationObject> all() {
        return List.copyOf(byName.values());
    }

    public List<FederationObject> allOf(FomClass type) {
        return byName.values().stream()
                .filter(object -> object.type().isA(type))
                .toList();
    }

    public List<FomClass> classesUsed() {
        return List.copyOf(classesUsed);
    }

    /** How many objects have been given a name by the RTI. */
    public long unnamed() {
        return unnamed;
    }

    /** The old objects end, so that a service on one does nothing. */
    public void replaceAll(List<FomClass> classes, long unnamedSoFar, List<FederationObject> restored) {
        all().forEach(this::end);
        for (FederationObject object : restored) {
            byName.put(object.name(), object);
            object.begin(ranks++);
            visibility.doubt(object);
        }
        classesUsed.addAll(classes);
        unnamed = unnamedSoFar;
    }

    private void end(FederationObject object) {
        byName.remove(object.name());
        object.views().forEach(visibility::forgetDoubt);
        object.end();
    }

    public void subscribe(Federate federate, DeclaredClass type, @Nullable BitSet attributes, List<Region> regions) {
        type.subscribe(attributes, regions);
        byName.values().forEach(object -> visibility.review(federate, object));
    }

    public void publish(Federate federate, DeclaredClass type, @Nullable BitSet attributes) {
        BitSet withdrawn = type.published();
        if (withdrawn != null) {
            withdrawn.andNot(attributes == null ? new BitSet() : attributes);
            List<FomClass.Member> members = new ArrayList<>(type.members(withdrawn));
            if (attributes == null) {
                members.add(FomClass.PRIVILEGE);
            }
            unpublish(federate, type, members);
        }
        type.publish(attributes);
        byName.values().forEach(Notices::tellOffers);
    }

    /** A federate gives up what it no longer publishes. It may not withdraw an attribute that it has asked for. */
    private void unpublish(Federate federate, DeclaredClass type, List<FomClass.Member> attributes) {
        List<View> views = attributes.isEmpty()
                ? List.of()
                : viewsOf(federate).stream()
                        .filter(view -> view.knownAs().equals(type))
                        .toList();
        for (View view : views) {
            if (attributes.stream().anyMatch(view::awaits)) {
                throw new RtiException("\"" + federate.name() + "\" cannot unpublish attributes of \"" + view.name()
                        + "\" that it has asked for");
            }
        }
        views.forEach(view -> giveUpOwned(view, attributes));
    }

    private void giveUpOwned(View view, List<FomClass.Member> attributes) {
        List<FomClass.Member> owned = attributes.stream().filter(view::owns).toList();
        if (!owned.isEmpty()) {
            ownership.giveUp(view, owned);
        }
    }

    public void delete(View deleter, byte[] tag, long time) {
        FederationObject object = deleter.object();
        Federate federate = deleter.federate();
        if (deleter.hasEnded()) {
            throw new RtiException("\"" + federate.name() + "\" no longer knows the object \"" + object.name() + "\"");
        }
        deleter.checkOwns(FomClass.PRIVILEGE);
        Envelope envelope = federate.envelope(tag, time);
        Federate.Way way = federate.wayOf(FomClass.PRIVILEGE.delivery(), envelope);
        if (!federate.equals(object.registrar())) {
            placements.release(object);
        }
        deletions.add(object, federate, way == Federate.Way.IN_TIME_ORDER ? time : TimePort.NONE);
        for (View view : object.views()) {
            if (!view.equals(deleter)) {
                view.federate().receive(federate, way, envelope, new Callback.Removed(view, envelope));
            }
        }
        end(object);
    }

    /** Forgetting an object whose removal is already on its way is no fault. */
    public void forget(View view) {
        if (!view.hasEnded() && view.isHeld()) {
            throw new RtiException(
                    "\"" + view.federate().name() + "\" owns, or has asked for, attributes of \"" + view.name() + "\"");
        }
        if (visibility.end(view)) {
            visibility.reveal(view.federate(), view.object());
        }
    }

    public void checkMayResign(Federate federate, ResignAction action) {
        for (View view : viewsOf(federate)) {
            if (!Resignations.divests(action) && !isDeletedBy(action, view) && view.ownsAny()) {
                throw new RtiException("\"" + federate.name() + "\" cannot resign with " + action
                        + " while it owns attributes of \"" + view.name() + "\"");
            }
        }
    }

    private static boolean isDeletedBy(ResignAction action, View view) {
        return Resignations.deletesObjects(action) && view.owns(FomClass.PRIVILEGE);
    }

    /** What the action does not delete is left without an owner. */
    public void resign(Federate federate, ResignAction action) {
        deletions.completeAllOf(federate);
        for (View view : viewsOf(federate)) {
            if (isDeletedBy(action, view)) {
                delete(view, NO_TAG, TimePort.NONE);
            } else {
                visibility.end(view);
                if (view.ownsAny()) {
                    giveUpOwned(view, view.object().owned());
                }
            }
        }
    }

    private List<View> viewsOf(Federate federate) {
        return byName.values().stream()
                .flatMap(object -> Stream.ofNullable(object.viewOf(federate)))
                .toList();
    }
}
