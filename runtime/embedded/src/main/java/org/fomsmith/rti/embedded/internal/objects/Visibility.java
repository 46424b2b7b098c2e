package org.fomsmith.rti.embedded.internal.objects;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import org.fomsmith.rti.embedded.internal.fom.FomClass;
import org.fomsmith.rti.embedded.internal.fom.Interval;
import org.fomsmith.rti.embedded.internal.mail.Mailbox;
import org.fomsmith.rti.embedded.internal.member.DeclaredClass;
import org.fomsmith.rti.embedded.internal.member.Federate;
import org.fomsmith.rti.embedded.internal.member.Region;
import org.fomsmith.rti.embedded.internal.objects.FederationObject.View;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.model.Range;
import org.fomsmith.runtime.rti.RtiException;

/** Decides which federates know an object, and tells them when it or its attributes come into their regions. */
public final class Visibility {
    private final List<Federate> federates;
    private final Placements placements;

    /** The objects that each federate may know although they are outside its regions. Its next move looks at them. */
    private final Map<Federate, Set<FederationObject>> doubted = new HashMap<>();

    public Visibility(List<Federate> federates, Placements placements) {
        this.federates = federates;
        this.placements = placements;
    }

    public void move(Federate owner, Region region, List<Range> ranges) {
        SortedMap<String, Interval> before = region.ranges();
        region.move(ranges);
        placements.refile(region, before);
        List.copyOf(placements.in(region)).stream()
                .filter(FederationObject::exists)
                .forEach(object -> federates.forEach(federate -> review(federate, object)));
        if (owner.objectClasses().isSubscribedIn(region)) {
            // Only an object that the region has left or reached can have changed its scope.
            Set<FederationObject> near = Objects.requireNonNullElseGet(doubted.remove(owner), HashSet::new);
            placements.addNear(before, near);
            placements.addNear(region.ranges(), near);
            near.stream()
                    .filter(FederationObject::exists)
                    .sorted(Comparator.comparingLong(FederationObject::rank))
                    .forEachOrdered(object -> review(owner, object));
        }
    }

    public void checkUnused(Federate owner, Region region) {
        if (!placements.in(region).isEmpty()
                || owner.objectClasses().isSubscribedIn(region)
                || owner.interactionClasses().isSubscribedIn(region)) {
            throw new RtiException("\"" + owner.name() + "\" cannot delete a region that is in use");
        }
    }

    /** An object that leaves the regions of a federate that holds none of it is removed there, and can be discovered again. */
    void review(Federate federate, FederationObject object) {
        View view = object.viewOf(federate);
        if (view != null && !view.knownAs().regions().isEmpty() && !object.isInScope(view.knownAs())) {
            if (view.isHeld()) {
                doubt(view);
            } else {
                end(view);
                federate.inbox().add(new Callback.Removed(view, Envelope.BLANK));
            }
        }
        reveal(federate, object);
    }

    /** As {@link #review}, but nothing is removed. An object that nobody owns any of is discovered by nobody. */
    void reveal(Federate federate, FederationObject object) {
        View view = object.viewOf(federate);
        if (view != null) {
            BitSet entered = view.rescope();
            if (!entered.isEmpty()) {
                federate.inbox().add(new Callback.Notice(Callback.Notice.Kind.IN_SCOPE, view, entered));
            }
            return;
        }
        DeclaredClass knownAs = federate.objectClasses().promote(object.type(), any -> true);
        if (knownAs != null && object.isInScope(knownAs)) {
            discover(object.add(new View(object, federate, knownAs)));
            Notices.tellOffers(object);
        }
    }

    void revealToAll(FederationObject object) {
        federates.forEach(federate -> reveal(federate, object));
    }

    private static void discover(View view) {
        Federate holder = view.object().ownerOf(FomClass.PRIVILEGE);
        Mailbox inbox = view.federate().inbox();
        if (holder == null) {
            inbox.add(new Callback.Discovered(view, view.knownAs().number(), Envelope.BLANK));
        } else {
            inbox.add(
                    holder.inbox(),
                    new Callback.Discovered(
                            view, view.knownAs().number(), holder.envelope(new byte[0], TimePort.NONE)));
        }
    }

    /** A federate no longer knows an object. The result is whether it did. */
    boolean end(View view) {
        boolean wasKnown = view.object().remove(view);
        if (wasKnown) {
            forgetDoubt(view);
            if (view.federate().equals(view.object().registrar())) {
                placements.release(view.object());
            }
        }
        return wasKnown;
    }

    /** An object's scope may have changed while no region moved. */
    void doubt(FederationObject object) {
        object.views().stream()
                .filter(view -> !view.knownAs().regions().isEmpty())
                .forEach(this::doubt);
    }

    private void doubt(View view) {
        doubted.computeIfAbsent(view.federate(), first -> new HashSet<>()).add(view.object());
    }

    void forgetDoubt(View view) {
        doubted.computeIfPresent(
                view.federate(),
                (federate, objects) -> objects.remove(view.object()) && objects.isEmpty() ? null : objects);
    }
}
