package org.fomsmith.runtime;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.model.ObjectClass;
import org.jspecify.annotations.Nullable;

/** Works out what the RTI must be subscribed to for the open subscriptions, and tells it. */
final class Interests {
    /** The subscriptions that an object of some class is in, and the union of their attributes and regions. */
    record Interest(List<Subscription<?>> subscriptions, BitSet attributes, List<RtiRegion> areas) {
        /** Whether an object is known to be in all these subscriptions. */
        @SuppressWarnings(
                "ReferenceEquality") // Each declaration makes new interests, and comparing them would cost what this
        // saves.
        boolean isAllOf(ObjectState object) {
            return object.admittedBy == this;
        }
    }

    private final Session session;
    private final ClassTable<ObjectClass<?, ?>> classes;
    private final List<Subscription<?>> open = new ArrayList<>();
    /** By the class's number. */
    private final List<@Nullable Interest> declared = new ArrayList<>();

    private boolean stale;

    Interests(Session session, ClassTable<ObjectClass<?, ?>> classes) {
        this.session = session;
        this.classes = classes;
    }

    void add(Subscription<?> subscription) {
        open.add(subscription);
        subscription.region.ifPresent(RegionState::retain);
        stale = true;
    }

    void remove(Subscription<?> subscription) {
        if (open.remove(subscription)) {
            subscription.region.ifPresent(RegionState::release);
            stale = true;
        }
    }

    /** An open subscription has changed its attributes. */
    void touch() {
        stale = true;
    }

    boolean isDeclared() {
        return !stale;
    }

    /** Null where the RTI is not subscribed to the class. */
    @Nullable
    Interest in(int objectClass) {
        return objectClass < declared.size() ? declared.get(objectClass) : null;
    }

    /** Brings the RTI up to date, and tells whether subscriptions have opened or closed since the last time. */
    boolean declare() {
        if (!stale) {
            return false;
        }
        declared.addAll(Collections.nCopies(classes.all().size() - declared.size(), null));
        Map<Integer, BitSet> newlySubscribed = new LinkedHashMap<>();
        // An object keeps the class that it is first discovered as, so subclasses go first.
        List<ClassTable.Entry<ObjectClass<?, ?>>> entries = new ArrayList<>(classes.all());
        entries.sort(Comparator.comparing(entry -> -entry.type().name().length()));
        for (ClassTable.Entry<ObjectClass<?, ?>> entry : entries) {
            Interest before = declared.get(entry.number());
            Interest now = wanted(entry, before != null);
            BitSet attributes = now == null ? null : now.attributes();
            List<RtiRegion> areas = now == null ? List.of() : now.areas();
            if (before == null
                    ? now != null
                    : !(before.attributes().equals(attributes) && before.areas().equals(areas))) {
                session.rti().subscribeObjectClass(entry.number(), attributes, areas);
            }
            declared.set(entry.number(), now);
            if (attributes != null
                    && !session.liveness().in(entry.type()).retryInterval.isZero()) {
                BitSet added = (BitSet) attributes.clone();
                added.andNot(before == null ? new BitSet() : before.attributes());
                if (!added.isEmpty()) {
                    newlySubscribed.put(entry.number(), added);
                }
            }
        }
        // One request for each class gets a late joiner the state of all that exists, however much that is.
        newlySubscribed.forEach(session.rti()::requestClassUpdate);
        stale = false;
        return true;
    }

    /**
     * An object's updates come through the class that it is known as. So that class carries the attributes of subscriptions
     * to its superclasses too, and stays declared for their sake when its own have closed.
     */
    private @Nullable Interest wanted(ClassTable.Entry<ObjectClass<?, ?>> entry, boolean wasDeclared) {
        List<Subscription<?>> fitting =
                open.stream().filter(each -> entry.type().isA(each.objectClass)).toList();
        boolean direct = fitting.stream().anyMatch(each -> each.objectClass.equals(entry.type()));
        if (fitting.isEmpty() || !(direct || wasDeclared)) {
            return null;
        }
        BitSet union = new BitSet();
        fitting.forEach(each -> union.or(each.attributes()));
        return new Interest(
                fitting,
                union,
                RegionState.union(fitting.stream().map(each -> each.region).toList()));
    }
}
