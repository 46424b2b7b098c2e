package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** The sending side of objects: publications, registration, updates and deletion. */
final class Publisher {
    private final Session session;
    private final ClassTable<ObjectClass<?, ?>> classes;
    private final Directory directory;
    private final List<Publication<?>> publications = new ArrayList<>();
    private final Map<LocalObject, HlaObject> proxies = new HashMap<>();
    /** Only these are visited in a tick, in the order of their first change. */
    private final Set<LocalObject> changed = new LinkedHashSet<>();

    Publisher(Session session, ClassTable<ObjectClass<?, ?>> classes, Directory directory) {
        this.session = session;
        this.classes = classes;
        this.directory = directory;
    }

    <U extends ObjectUpdater> Publication<U> publish(ObjectClass<?, U> objectClass, List<Attribute<?, ?>> attributes) {
        ClassTable.Entry<ObjectClass<?, ?>> entry = classes.require(objectClass);
        Publication<U> publication = new Publication<>(this, objectClass, entry, classes.select(entry, attributes));
        publications.add(publication);
        declare(entry);
        return publication;
    }

    void withdraw(Publication<?> publication) {
        if (session.federation().isJoined()) {
            List.copyOf(publication.objects).forEach(LocalObject::delete);
            publications.remove(publication);
            declare(publication.entry);
        }
    }

    /** The RTI sees the union of a class's publications. */
    private void declare(ClassTable.Entry<ObjectClass<?, ?>> entry) {
        BitSet union = null;
        for (Publication<?> publication : publications) {
            if (publication.entry.number() == entry.number()) {
                union = union == null ? new BitSet() : union;
                union.or(publication.attributes);
            }
        }
        session.rti().publishObjectClass(entry.number(), union);
    }

    <U extends ObjectUpdater> U register(
            Publication<U> publication, @Nullable String name, Function<ObjectUpdater, U> typed) {
        LocalObject object =
                new LocalObject(this, publication, session.rti().register(publication.entry.number(), name));
        U updater = typed.apply(object);
        publication.objects.add(object);
        proxies.put(object, updater);
        directory.addOwn(updater);
        return updater;
    }

    void checkWritable(LocalObject object, Attribute<?, ?> attribute) {
        session.federation().checkJoined();
        if (object.isRemoved()) {
            throw new IllegalStateException("Cannot set " + attribute + ": \"" + object.name() + "\" has been deleted");
        }
        classes.checkDefined(object.publication.entry, attribute);
        if (!object.publication.attributes.get(attribute.index())) {
            throw new IllegalStateException("Cannot set " + attribute + " of \"" + object.name()
                    + "\": its publication leaves that attribute out");
        }
    }

    static <V> byte[] encode(Member<V> member, V value) {
        try {
            return member.codec().encode(value);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Cannot send " + member + ": " + e.getMessage(), e);
        }
    }

    Bytes checkedTag(Bytes tag) {
        return session.tags().checked(Fom.Tag.UPDATE, tag);
    }

    void changed(LocalObject object) {
        changed.add(object);
    }

    /** An update that the RTI refuses stays pending, with those behind it. */
    void sendChanges() {
        for (Iterator<LocalObject> each = changed.iterator(); each.hasNext(); ) {
            send(each.next());
            each.remove();
        }
    }

    private void send(LocalObject object) {
        session.rti()
                .update(object.instance, object.nextUpdate(), session.tags().write(Fom.Tag.UPDATE, object.nextTag()));
        object.sent();
    }

    void delete(LocalObject object, Bytes tag) {
        if (object.isRemoved()) {
            return;
        }
        byte[] deleteTag = session.tags().write(Fom.Tag.DELETE, session.tags().checked(Fom.Tag.DELETE, tag));
        if (changed.contains(object)) {
            send(object);
            changed.remove(object);
        }
        session.rti().delete(object.instance, deleteTag);
        object.state.markRemoved();
        object.publication.objects.remove(object);
        directory.remove(requireNonNull(proxies.remove(object)));
    }
}
