package org.fomsmith.rti.embedded.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fomsmith.rti.embedded.internal.FederationObject.View;
import org.fomsmith.runtime.internal.port.Callback.Notice;
import org.fomsmith.runtime.rti.RtiException;

/** Moves attributes between federates. Those that wait for one get it in the order in which they asked. */
final class OwnershipServices {
    private OwnershipServices() {}

    static void acquire(View asker, BitSet attributes) {
        BitSet published = asker.knownAs.published;
        for (int index : attributes.stream().toArray()) {
            FomClass.Member attribute = asker.knownAs.member(index);
            if (published == null || !published.get(index) || asker.object.isOwned(attribute, asker.federate)) {
                throw new RtiException("\"" + asker.federate.name + "\" cannot acquire " + attribute.name + " of \""
                        + asker.name() + "\": it must publish it, and not own it already");
            }
        }
        attributes.stream()
                .forEach(index -> asker.object
                        .waiting
                        .computeIfAbsent(asker.knownAs.member(index), key -> new LinkedHashSet<>())
                        .add(asker));
        settle(asker.object, asker.knownAs.members(attributes));
    }

    /** An attribute that has been granted already gets no confirmation, as its grant is on the way. */
    static void cancel(View asker, BitSet attributes) {
        List<FomClass.Member> cancelled = asker.knownAs.members(attributes).stream()
                .filter(attribute -> asker.object
                        .waiting
                        .getOrDefault(attribute, new HashSet<>())
                        .remove(asker))
                .toList();
        if (!cancelled.isEmpty()) {
            asker.federate.inbox.add(new Notice(Notice.Kind.CANCELLED, asker, asker.knownAs.numbersOf(cancelled)));
        }
    }

    static void divest(View owner, BitSet attributes) {
        List<FomClass.Member> members = owner.knownAs.members(attributes);
        members.forEach(attribute -> ObjectServices.checkOwned(owner, attribute));
        members.forEach(owner.object.changeOwners()::remove);
        settle(owner.object, members);
    }

    /** Grants each free attribute to the first that waits for it, and asks the owner of each that others still wait for. */
    static void settle(FederationObject object, Collection<FomClass.Member> attributes) {
        Map<View, List<FomClass.Member>> granted = new LinkedHashMap<>();
        for (FomClass.Member attribute : attributes) {
            Set<View> waiting = object.waiting.getOrDefault(attribute, new HashSet<>());
            waiting.retainAll(object.views);
            if (!waiting.isEmpty() && !object.owners.containsKey(attribute)) {
                View first = waiting.iterator().next();
                waiting.remove(first);
                object.changeOwners().put(attribute, first.federate);
                granted.computeIfAbsent(first, view -> new ArrayList<>()).add(attribute);
            }
        }
        granted.forEach((view, members) ->
                view.federate.inbox.add(new Notice(Notice.Kind.ACQUIRED, view, view.knownAs.numbersOf(members))));
        if (!granted.isEmpty()) {
            object.revealToAll();
        }
        object.tellOwners(
                Notice.Kind.RELEASE_REQUESTED,
                attributes.stream()
                        .filter(each ->
                                !object.waiting.getOrDefault(each, Set.of()).isEmpty())
                        .toList(),
                null);
    }
}
