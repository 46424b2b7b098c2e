package org.fomsmith.rti.embedded.internal.objects;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fomsmith.rti.embedded.internal.fom.FomClass;
import org.fomsmith.rti.embedded.internal.objects.FederationObject.Divestiture;
import org.fomsmith.rti.embedded.internal.objects.FederationObject.View;
import org.fomsmith.rti.embedded.internal.objects.FederationObject.Wish;
import org.fomsmith.runtime.internal.port.Callback.Notice;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;

/** Moves attributes between federates. Those that wait for one get it in the order in which they asked. */
public final class OwnershipServices {
    private final Visibility visibility;

    public OwnershipServices(Visibility visibility) {
        this.visibility = visibility;
    }

    public void acquire(View asker, BitSet attributes, Wish wish) {
        List<FomClass.Member> members = asker.knownAs().members(attributes);
        for (FomClass.Member attribute : members) {
            if (!asker.knownAs().publishedMembers().contains(attribute) || asker.owns(attribute)) {
                throw new RtiException("\"" + asker.federate().name() + "\" cannot acquire " + attribute.name()
                        + " of \"" + asker.name() + "\": it must publish it, and not own it already");
            }
        }
        members.forEach(attribute -> asker.object().wishesFor(attribute).put(asker, wish));
        settle(asker.object(), members, Bytes.EMPTY, wish.isFirm());
    }

    /** An attribute that has been granted already gets no confirmation, as its grant is on the way. */
    public void cancel(View asker, BitSet attributes) {
        Notices notices = new Notices();
        for (FomClass.Member attribute : asker.knownAs().members(attributes)) {
            if (asker.object().wishesFor(attribute).remove(asker) != null) {
                notices.add(Notice.Kind.CANCELLED, asker, Bytes.EMPTY, attribute);
            }
        }
        notices.send();
    }

    public void divest(View owner, BitSet attributes) {
        giveUp(owner, owned(owner, attributes));
    }

    public BitSet divestIfWanted(View owner, BitSet attributes) {
        List<FomClass.Member> wanted = owned(owner, attributes).stream()
                .filter(attribute -> !owner.object().wishesFor(attribute).isEmpty())
                .toList();
        giveUp(owner, wanted);
        return owner.knownAs().numbersOf(wanted);
    }

    /** What nobody waits for is offered to the others. */
    void giveUp(View owner, List<FomClass.Member> attributes) {
        FederationObject object = owner.object();
        attributes.forEach(attribute -> object.setOwner(attribute, null));
        settle(object, attributes, Bytes.EMPTY, true);
        Notices notices = new Notices();
        for (FomClass.Member attribute : attributes) {
            object.views().stream()
                    .filter(view -> object.ownerOf(attribute) == null
                            && !view.equals(owner)
                            && view.knownAs().publishedMembers().contains(attribute))
                    .forEach(view -> notices.add(Notice.Kind.OFFERED, view, Bytes.EMPTY, attribute));
        }
        notices.send();
    }

    public void offer(View owner, BitSet attributes, Bytes tag) {
        List<FomClass.Member> members = owned(owner, attributes);
        members.forEach(attribute -> checkOffered(owner, attribute, false));
        members.forEach(attribute ->
                owner.object().offer(attribute, new Divestiture(tag, new HashSet<>(Set.of(owner)))));
        settle(owner.object(), members, Bytes.EMPTY, true);
        Notices.tellOffers(owner.object());
    }

    public void cancelOffer(View owner, BitSet attributes) {
        List<FomClass.Member> members = owned(owner, attributes);
        members.forEach(attribute -> checkOffered(owner, attribute, true));
        members.forEach(owner.object()::endOffer);
        settle(owner.object(), members, Bytes.EMPTY, true);
    }

    public BitSet confirmOffer(View owner, BitSet attributes, Bytes tag) {
        List<FomClass.Member> members = owned(owner, attributes);
        members.forEach(attribute -> checkOffered(owner, attribute, true));
        List<FomClass.Member> taken = members.stream()
                .filter(attribute -> !owner.object().wishesFor(attribute).isEmpty())
                .toList();
        taken.forEach(attribute -> owner.object().setOwner(attribute, null));
        settle(owner.object(), taken, tag, true);
        return owner.knownAs().numbersOf(taken);
    }

    public void denyRelease(View owner, BitSet attributes) {
        Notices notices = new Notices();
        for (FomClass.Member attribute : owned(owner, attributes)) {
            Map<View, Wish> wishes = owner.object().wishesFor(attribute);
            wishes.keySet().forEach(asker -> notices.add(Notice.Kind.DENIED, asker, Bytes.EMPTY, attribute));
            wishes.clear();
        }
        notices.send();
    }

    private static List<FomClass.Member> owned(View owner, BitSet attributes) {
        List<FomClass.Member> members = owner.knownAs().members(attributes);
        members.forEach(owner::checkOwns);
        return members;
    }

    private static void checkOffered(View owner, FomClass.Member attribute, boolean expected) {
        if (owner.object().offers().containsKey(attribute) != expected) {
            throw new RtiException(
                    "\"" + owner.federate().name() + "\" " + (expected ? "does not offer " : "already offers ")
                            + attribute.name() + " of \"" + owner.name() + "\"");
        }
    }

    /**
     * Grants each free attribute to the first that waits for it, with a tag. It then turns away those that wanted it only if available, and
     * tells its owner of the rest.
     */
    private void settle(
            FederationObject object, Collection<FomClass.Member> attributes, Bytes tag, boolean asksOwners) {
        Notices notices = new Notices();
        boolean granted = false;
        for (FomClass.Member attribute : attributes) {
            if (object.ownerOf(attribute) == null) {
                object.endOffer(attribute);
                Map<View, Wish> wishes = object.wishesFor(attribute);
                if (!wishes.isEmpty()) {
                    View first = wishes.keySet().iterator().next();
                    wishes.remove(first);
                    object.setOwner(attribute, first.federate());
                    notices.add(Notice.Kind.ACQUIRED, first, tag, attribute);
                    granted = true;
                }
            }
        }
        notices.send();
        visibility.doubt(object);
        if (granted) {
            visibility.revealToAll(object);
        }
        attributes.forEach(attribute -> pursue(object, attribute, asksOwners, notices));
        notices.send();
    }

    private static void pursue(FederationObject object, FomClass.Member attribute, boolean asksOwner, Notices notices) {
        Map<View, Wish> wishes = object.wishesFor(attribute);
        boolean offered = object.offers().containsKey(attribute);
        Bytes latestTag = Bytes.EMPTY;
        for (Map.Entry<View, Wish> wish : List.copyOf(wishes.entrySet())) {
            if (offered || wish.getValue().isFirm()) {
                latestTag = wish.getValue().tag();
            } else {
                notices.add(Notice.Kind.DENIED, wish.getKey(), Bytes.EMPTY, attribute);
                wishes.remove(wish.getKey());
            }
        }
        if (!wishes.isEmpty() && (offered || asksOwner)) {
            View owner = requireNonNull(object.viewOf(requireNonNull(object.ownerOf(attribute))));
            notices.add(
                    offered ? Notice.Kind.TAKER_FOUND : Notice.Kind.RELEASE_REQUESTED,
                    owner,
                    offered ? Bytes.EMPTY : latestTag,
                    attribute);
        }
    }
}
