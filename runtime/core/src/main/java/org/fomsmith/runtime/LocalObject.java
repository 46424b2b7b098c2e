package org.fomsmith.runtime;

import java.util.Map;
import java.util.TreeMap;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.value.Bytes;

/** An object that this federate has registered, with the changes that it has not sent yet. */
final class LocalObject implements ObjectUpdater {
    private final Publisher publisher;
    final Publication<?> publication;
    final Instance instance;
    final ObjectState state;
    /** The encoded values that the next update carries, by attribute index. */
    private final Map<Integer, byte[]> changes = new TreeMap<>();

    private Bytes nextTag = Bytes.EMPTY;

    LocalObject(Publisher publisher, Publication<?> publication, Instance instance) {
        this.publisher = publisher;
        this.publication = publication;
        this.instance = instance;
        this.state = new ObjectState(instance.name(), publication.entry.type());
    }

    @Override
    public <V> void put(Attribute<?, V> attribute, V value) {
        publisher.checkWritable(this, attribute);
        V checked = attribute.codec().checked(value, attribute.toString());
        if (checked.equals(state.values().find(attribute))) {
            return;
        }
        // Encoded now, so that a value which cannot be sent fails in the setter and not in a later tick.
        changes.put(attribute.index(), Publisher.encode(attribute, checked));
        state.values().put(attribute, checked);
        publisher.changed(this);
    }

    @Override
    public void tagNextUpdate(Bytes tag) {
        nextTag = publisher.checkedTag(tag);
    }

    @Override
    public void delete(Bytes tag) {
        publisher.delete(this, tag);
    }

    Bytes nextTag() {
        return nextTag;
    }

    MemberValues nextUpdate() {
        if (publication.sendsAll()) {
            objectClass().members().forEach(this::include);
        }
        MemberValues update = new MemberValues(changes.size());
        changes.forEach(update::add);
        return update;
    }

    private <V> void include(Attribute<?, V> attribute) {
        V value = state.values().find(attribute);
        if (value != null) {
            changes.computeIfAbsent(
                    attribute.index(), index -> attribute.codec().encode(value));
        }
    }

    void sent() {
        changes.clear();
        nextTag = Bytes.EMPTY;
    }

    @Override
    public String name() {
        return state.name();
    }

    @Override
    public ObjectClass<?, ?> objectClass() {
        return state.objectClass();
    }

    @Override
    public boolean isRemoved() {
        return state.isRemoved();
    }

    @Override
    public boolean contains(Attribute<?, ?> attribute) {
        return state.contains(attribute);
    }

    @Override
    public <V> V value(Attribute<?, V> attribute) {
        return state.value(attribute);
    }

    @Override
    public HlaObject snapshot() {
        return state.snapshot();
    }

    @Override
    public String toString() {
        return state.toString();
    }
}
