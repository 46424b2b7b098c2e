package org.fomsmith.runtime.internal.receive;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.LivenessSettings;
import org.fomsmith.runtime.internal.model.PerClass;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.model.ObjectClass;
import org.jspecify.annotations.Nullable;

/** Works out what the RTI must be subscribed to for the open subscriptions, and tells it. */
public final class Interests {
    private final Federation federation;
    private final ClassTable<ObjectClass<?, ?>> classes;
    private final Problems problems;
    private final PerClass<LivenessSettings> liveness;
    private final List<SubscriptionState<?>> open = new ArrayList<>();

    /** By the class's number. */
    private final List<@Nullable Interest> declared = new ArrayList<>();

    private boolean stale;

    public Interests(
            Federation federation,
            ClassTable<ObjectClass<?, ?>> classes,
            Problems problems,
            PerClass<LivenessSettings> liveness) {
        this.problems = problems;
        this.federation = federation;
        this.classes = classes;
        this.liveness = liveness;
    }

    void add(SubscriptionState<?> subscription) {
        open.add(subscription);
        subscription.region().ifPresent(RegionState::retain);
        stale = true;
    }

    void remove(SubscriptionState<?> subscription) {
        if (open.remove(subscription)) {
            subscription.region().ifPresent(RegionState::release);
            stale = true;
        }
    }

    /** An open subscription has changed its attributes. */
    void touch() {
        stale = true;
    }

    /** Whether the RTI knows of every subscription that has opened or closed. */
    public boolean isDeclared() {
        return !stale;
    }

    public boolean isSubscribed(ClassTable.Entry<ObjectClass<?, ?>> entry) {
        return in(entry.number()) != null;
    }

    /** Null where the RTI is not subscribed to the class. */
    @Nullable
    Interest in(int objectClass) {
        return objectClass < declared.size() ? declared.get(objectClass) : null;
    }

    @Nullable
    Interest in(ObjectState object) {
        return in(object.entry().number());
    }

    /** Brings the RTI up to date. */
    void declare() {
        declared.addAll(Collections.nCopies(classes.all().size() - declared.size(), null));
        Map<Integer, BitSet> newlySubscribed = new LinkedHashMap<>();
        for (ClassTable.Entry<ObjectClass<?, ?>> entry : subclassesFirst()) {
            Interest before = declared.get(entry.number());
            Interest now = wanted(entry, before != null);
            if (now == null ? before != null : before == null || !before.isDeclaredAs(now)) {
                problems.attempt(
                        () -> "Could not change the subscription to " + entry.type(),
                        () -> federation
                                .rti()
                                .subscribeObjectClass(
                                        entry.number(),
                                        now == null ? null : now.attributes(),
                                        now == null ? List.of() : now.regions()));
            }
            declared.set(entry.number(), now);
            if (now != null && liveness.in(entry.type()).requests()) {
                BitSet added = now.attributes();
                added.andNot(before == null ? new BitSet() : before.attributes());
                if (!added.isEmpty()) {
                    newlySubscribed.put(entry.number(), added);
                }
            }
        }
        // One request for each class gets a late joiner the state of all that exists, however much that is.
        newlySubscribed.forEach((number, attributes) -> problems.attempt(
                () -> "Could not ask for the values of " + classes.get(number).type(),
                () -> federation.rti().requestClassUpdate(number, attributes)));
        stale = false;
    }

    /** Has the RTI forget an object of a class that is no longer subscribed to. */
    void forget(Instance object) {
        problems.attempt(
                () -> "Could not forget \"" + object.name() + "\"",
                () -> federation.rti().forget(object));
    }

    /** An object keeps the class that it is first discovered as. A subclass's name is longer than its parent's. */
    private List<ClassTable.Entry<ObjectClass<?, ?>>> subclassesFirst() {
        return classes.all().stream()
                .sorted(Comparator.comparing(entry -> -entry.type().name().length()))
                .toList();
    }

    /**
     * An object's updates come through the class that it is known as. So that class also carries the attributes of subscriptions to its
     * superclasses, and stays declared for their sake when its own have closed.
     */
    private @Nullable Interest wanted(ClassTable.Entry<ObjectClass<?, ?>> entry, boolean wasDeclared) {
        List<SubscriptionState<?>> fitting = open.stream()
                .filter(each -> entry.type().isA(each.objectClass()))
                .toList();
        boolean direct = fitting.stream().anyMatch(each -> each.objectClass().equals(entry.type()));
        return fitting.isEmpty() || !(direct || wasDeclared) ? null : new Interest(fitting);
    }
}
