package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Publications, and the registration and deletion of objects. */
final class Publisher {
    final Sender sender;
    final Ownership ownership;
    private final Session session;
    private final ClassTable<ObjectClass<?, ?>> classes;
    private final Directory directory;
    private final List<Publication<?>> publications = new ArrayList<>();

    Publisher(Session session, ClassTable<ObjectClass<?, ?>> classes, Directory directory, Reflector reflector) {
        this.session = session;
        this.classes = classes;
        this.directory = directory;
        this.sender = new Sender(session);
        this.ownership = new Ownership(
                session,
                sender,
                reflector,
                object -> Objects.requireNonNullElseGet(published(object.entry), BitSet::new));
    }

    <U extends ObjectUpdater> Publication<U> publish(ObjectClass<?, U> objectClass, List<Attribute<?, ?>> attributes) {
        ClassTable.Entry<ObjectClass<?, ?>> entry = classes.require(objectClass);
        Publication<U> publication =
                new Publication<>(this, session.dispatcher(), objectClass, entry, classes.select(entry, attributes));
        publications.add(publication);
        session.rti().publishObjectClass(entry.number(), published(entry));
        return publication;
    }

    void withdraw(Publication<?> publication) {
        if (session.federation().isJoined()) {
            for (Holding<?> holding : List.copyOf(publication.holdings)) {
                if (holding.registrar) {
                    holding.delete();
                } else {
                    ownership.abandon(holding);
                }
            }
            publications.remove(publication);
            session.rti().publishObjectClass(publication.entry.number(), published(publication.entry));
        }
    }

    boolean isPublished(ClassTable.Entry<ObjectClass<?, ?>> entry) {
        return published(entry) != null;
    }

    /** The RTI sees the union of a class's publications. It is null where there is none. */
    private @Nullable BitSet published(ClassTable.Entry<ObjectClass<?, ?>> entry) {
        BitSet union = null;
        for (Publication<?> publication : publications) {
            if (publication.entry.number() == entry.number()) {
                union = union == null ? new BitSet() : union;
                union.or(publication.attributes);
            }
        }
        return union;
    }

    <U extends ObjectUpdater> U register(
            Publication<U> publication, @Nullable String name, @Nullable RegionState region) {
        if (region != null) {
            region.checkAppliesTo(session.federation(), publication.entry, publication.attributes);
        }
        RtiRegion area = region == null ? null : region.handle();
        ObjectState object = new ObjectState(
                session.rti().register(publication.entry.number(), name, area), publication.entry, session);
        object.registeredHere = true;
        if (region != null) {
            object.region = region;
            region.retain();
        }
        Holding<U> holding = hold(publication, object, true);
        holding.owned.or(publication.attributes);
        object.proxy = holding.updater;
        directory.add(object);
        // The RTI gives a new object all that the federate publishes, which includes the attributes of other
        // publications.
        BitSet others = requireNonNull(published(publication.entry));
        others.andNot(publication.attributes);
        if (!others.isEmpty()) {
            session.rti().divest(object.instance, others);
        }
        return holding.updater;
    }

    <U extends ObjectUpdater> U acquire(
            Publication<U> publication, HlaObject proxy, Collection<? extends Attribute<?, ?>> attributes) {
        ObjectState object = directory
                .find(proxy.name())
                .filter(known -> !proxy.isRemoved())
                .orElseThrow(() -> new IllegalStateException(
                        "Cannot acquire attributes of \"" + proxy.name() + "\": this federate does not know it"));
        if (!object.objectClass().equals(publication.objectClass)) {
            throw new IllegalArgumentException("\"" + object.name() + "\" is known here as a " + object.objectClass()
                    + ", and HLA lets only a publication of that very class acquire its attributes, not one of "
                    + publication.objectClass);
        }
        BitSet wanted = new BitSet();
        for (Attribute<?, ?> attribute : attributes) {
            checkPublished(publication, object, attribute, "acquire");
            wanted.set(attribute.index());
        }
        Holding<U> holding = publication.holdingOf(object).orElseGet(() -> hold(publication, object, false));
        ownership.acquire(holding, wanted);
        return holding.updater;
    }

    private <U extends ObjectUpdater> Holding<U> hold(
            Publication<U> publication, ObjectState object, boolean registrar) {
        Holding<U> holding = new Holding<>(this, publication, object, registrar);
        sender.beat(holding);
        return holding;
    }

    void checkOwned(Holding<?> holding, Attribute<?, ?> attribute, String verb) {
        session.federation().checkJoined();
        if (holding.isRemoved()) {
            throw refusal(verb, attribute, holding.object, "it has been deleted");
        }
        if (!holding.owns(attribute)) {
            checkPublished(holding.publication, holding.object, attribute, verb);
            throw refusal(
                    verb,
                    attribute,
                    holding.object,
                    holding.wanted.get(attribute.index()) ? "it is not owned yet" : "it is not owned");
        }
    }

    private void checkPublished(
            Publication<?> publication, ObjectState object, Attribute<?, ?> attribute, String verb) {
        classes.checkDefined(publication.entry, attribute);
        if (!publication.attributes.get(attribute.index())) {
            throw refusal(verb, attribute, object, "it is not owned, as this publication leaves it out");
        }
    }

    private static IllegalStateException refusal(
            String verb, Attribute<?, ?> attribute, ObjectState object, String reason) {
        return new IllegalStateException(
                "Cannot " + verb + " " + attribute + " of \"" + object.name() + "\": " + reason);
    }

    void resend(Holding<?> holding) {
        session.federation().checkJoined();
        if (!holding.isRemoved()) {
            sender.resend(holding);
        }
    }

    Bytes checkedTag(Bytes tag) {
        return session.tags().checked(FomDescriptor.Tag.UPDATE, tag);
    }

    void delete(Holding<?> holding, Bytes tag) {
        if (holding.isRemoved()) {
            return;
        }
        if (!holding.registrar) {
            throw new IllegalStateException(
                    "Only the publication that registered \"" + holding.name() + "\" can delete it");
        }
        byte[] deleteTag = session.tags()
                .write(
                        FomDescriptor.Tag.DELETE,
                        session.tags().checked(FomDescriptor.Tag.DELETE, tag),
                        session.clocks().liveInstant());
        sender.flush(holding.outbox);
        session.rti().delete(holding.object.instance, deleteTag, holding.outbox.stamp(session.time()));
        directory.remove(holding.object);
    }

    /** Resigning would delete them at once, and peers would lose the updates that are still waiting for their time. */
    void deleteAllInTimeOrder() {
        byte[] tag = session.tags()
                .write(FomDescriptor.Tag.DELETE, Bytes.EMPTY, session.clocks().liveInstant());
        for (Publication<?> publication : publications) {
            for (Holding<?> holding : publication.holdings) {
                if (holding.registrar) {
                    session.rti().delete(holding.object.instance, tag, holding.outbox.stamp(session.time()));
                }
            }
        }
    }
}
