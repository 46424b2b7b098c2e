package org.fomsmith.runtime.internal.receive;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.LivenessSettings;
import org.fomsmith.runtime.internal.model.PerClass;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.port.ClassNumbers;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.model.ObjectClass;
import org.jspecify.annotations.Nullable;

/** Works out what the RTI must be subscribed to for the open subscriptions, and tells it. */
public final class Interests {
    private final Federation federation;
    private final ClassTable<ObjectClass<?, ?>> classes;
    private final Problems problems;
    private final PerClass<LivenessSettings> liveness;
    private final Set<SubscriptionState<?>> open = new LinkedHashSet<>();

    /** By the class's number. */
    private final List<@Nullable Interest> declared = new ArrayList<>();

    /** The attributes of each class that have been subscribed to, and whose present values have yet to be asked for. */
    private final Map<Integer, BitSet> unasked = new LinkedHashMap<>();

    private final Set<ObjectClass<?, ?>> everWithinRegions = new HashSet<>();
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
        subclassesFirst().forEach(entry -> declare(entry, wanted(entry)));
        stale = false;
    }

    /** Declares the open subscriptions to some classes ahead of the tick, which still withdraws the closed ones and fits the objects. */
    public void declareEarly(Predicate<ObjectClass<?, ?>> classesToDeclare) {
        for (ClassTable.Entry<ObjectClass<?, ?>> entry :
                stale ? subclassesFirst() : List.<ClassTable.Entry<ObjectClass<?, ?>>>of()) {
            Interest wanted = wanted(entry);
            if (wanted != null && classesToDeclare.test(entry.type())) {
                declare(entry, wanted);
            }
        }
    }

    private void declare(ClassTable.Entry<ObjectClass<?, ?>> entry, @Nullable Interest now) {
        Interest before = in(entry.number());
        if (now == null ? before != null : before == null || !before.isDeclaredAs(now)) {
            tellRti(entry, now);
        }
        note(entry, now, now == null ? new BitSet() : now.addedSince(before));
    }

    private void tellRti(ClassTable.Entry<ObjectClass<?, ?>> entry, @Nullable Interest now) {
        problems.attempt(
                () -> "Could not change the subscription to " + entry.type(),
                () -> federation
                        .rti()
                        .subscribeObjectClass(
                                entry.number(),
                                now == null ? null : now.attributes(),
                                now == null ? List.of() : now.regions()));
    }

    private void note(ClassTable.Entry<ObjectClass<?, ?>> entry, @Nullable Interest now, BitSet added) {
        declared.addAll(Collections.nCopies(classes.all().size() - declared.size(), null));
        declared.set(entry.number(), now);
        if (now != null && !now.regions().isEmpty()) {
            everWithinRegions.add(entry.type());
        }
        if (now == null) {
            unasked.remove(entry.number());
        } else {
            unasked.computeIfAbsent(entry.number(), number -> new BitSet()).or(added);
        }
    }

    List<SubscriptionState<?>> open() {
        return List.copyOf(open);
    }

    /** Writes each class that is subscribed to, with the attributes whose values have been asked for. */
    void save(SaveOutput out) {
        out.writeAll(classes.all().stream().filter(this::isSubscribed).toList(), entry -> {
            BitSet asked = requireNonNull(in(entry.number())).attributes();
            asked.andNot(unasked.getOrDefault(entry.number(), new BitSet()));
            out.writeInt(entry.number());
            out.writeBits(asked);
        });
    }

    /** Declares the present subscriptions to a restored RTI. The next tick fits the objects to them, and asks for what is new. */
    void restore(SaveInput in, ClassNumbers numbers) {
        Map<Integer, BitSet> asked = new HashMap<>();
        in.readEach(() -> asked.put(numbers.readObjectClass(in), in.readBits()));
        unasked.clear();
        for (ClassTable.Entry<ObjectClass<?, ?>> entry : subclassesFirst()) {
            Interest now = wanted(entry, asked.containsKey(entry.number()));
            BitSet added = now == null ? new BitSet() : now.attributes();
            added.andNot(asked.getOrDefault(entry.number(), new BitSet()));
            tellRti(entry, now);
            note(entry, now, added);
        }
        stale = true;
    }

    /** The attributes of an object that have been subscribed to since values were last asked for, as a copy. */
    BitSet unasked(ObjectState object) {
        return (BitSet)
                unasked.getOrDefault(object.entry().number(), new BitSet()).clone();
    }

    /** One request gets a late joiner all objects of a class. Within regions it would make those outside answer too, so it is left out. */
    void askForNewValues() {
        unasked.forEach((number, attributes) -> {
            ObjectClass<?, ?> type = classes.get(number).type();
            if (!attributes.isEmpty()
                    && requireNonNull(in(number)).regions().isEmpty()
                    && liveness.in(type).requests()) {
                problems.attempt(
                        () -> "Could not ask for the values of " + type,
                        () -> federation.rti().requestClassUpdate(number, attributes));
            }
        });
        unasked.clear();
    }

    /** Whether a discovered object may be an old one: it has entered a region, or has left those of a superclass that it was known as. */
    boolean mayComeThroughRegions(ObjectState object) {
        ObjectClass<?, ?> type = object.objectClass();
        return !requireNonNull(in(object)).regions().isEmpty()
                || everWithinRegions.stream().anyMatch(each -> !type.equals(each) && type.isA(each));
    }

    /** Whether the RTI is subscribed to a superclass, and so discovers a forgotten object of a class again at once. */
    boolean coversAsSuperclass(int objectClass) {
        return classes.all().stream()
                .anyMatch(entry ->
                        isSubscribed(entry) && classes.get(objectClass).type().isA(entry.type()));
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
    private @Nullable Interest wanted(ClassTable.Entry<ObjectClass<?, ?>> entry) {
        return wanted(entry, isSubscribed(entry));
    }

    private @Nullable Interest wanted(ClassTable.Entry<ObjectClass<?, ?>> entry, boolean isDeclared) {
        List<SubscriptionState<?>> fitting = open.stream()
                .filter(each -> entry.type().isA(each.objectClass()))
                .toList();
        boolean direct = fitting.stream().anyMatch(each -> each.objectClass().equals(entry.type()));
        return fitting.isEmpty() || !(direct || isDeclared) ? null : new Interest(fitting);
    }
}
