package org.fomsmith.runtime.internal.objects;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.fomsmith.runtime.internal.model.ObjectClassDescriptor;
import org.fomsmith.runtime.internal.model.PerClass;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.SavedHandles;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.motion.DeadReckoning;
import org.jspecify.annotations.Nullable;

/** All objects that this federate knows, its own too, by name. */
public final class Directory {
    private final Clocks clocks;
    private final PerClass<DeadReckoning> deadReckoning;

    /** Each is the first of a chain. Objects share a name while the removal of an older one has not been delivered. */
    private final Table<String, ObjectState> byName = new Table<>(ObjectState::name);

    private final List<Consumer<String>> removalListeners = new ArrayList<>();

    public Directory(Clocks clocks, PerClass<DeadReckoning> deadReckoning) {
        this.clocks = clocks;
        this.deadReckoning = deadReckoning;
    }

    /** A discovered object of the same name must have been deleted since, so the new one takes the name. */
    public ObjectState addRegistered(Instance instance, ClassTable.Entry<ObjectClass<?, ?>> entry) {
        ObjectState object = new ObjectState(instance, entry, true, clocks, deadReckoning.in(entry.type()));
        object.setNamesake(byName.put(object));
        return object;
    }

    public ObjectState addDiscovered(Instance instance, ClassTable.Entry<ObjectClass<?, ?>> entry) {
        ObjectState object = withProxy(instance, entry);
        append(object);
        return object;
    }

    private ObjectState withProxy(Instance instance, ClassTable.Entry<ObjectClass<?, ?>> entry) {
        ObjectState object = new ObjectState(instance, entry, false, clocks, deadReckoning.in(entry.type()));
        object.setProxy(ObjectClassDescriptor.of(entry.type()).proxy(object));
        return object;
    }

    /** An object that is handed over whole goes behind its older namesakes, as if it had just been discovered. */
    public void disown(ObjectState object) {
        unlink(object);
        object.disown();
        append(object);
    }

    private void append(ObjectState object) {
        List<ObjectState> older = named(object.name());
        if (older.isEmpty()) {
            byName.put(object);
        } else {
            older.get(older.size() - 1).setNamesake(object);
        }
    }

    public void remove(ObjectState object) {
        unlink(object);
        markRemoved(object);
    }

    public void onRemoval(Consumer<String> listener) {
        removalListeners.add(listener);
    }

    private void markRemoved(ObjectState object) {
        object.markRemoved();
        removalListeners.forEach(listener -> listener.accept(object.name()));
    }

    private void unlink(ObjectState object) {
        ObjectState first = byName.get(object.name());
        ObjectState rest = first == null ? null : without(first, object);
        if (rest == null) {
            byName.removeKey(object.name());
        } else {
            byName.put(rest);
        }
        object.setNamesake(null);
    }

    private static @Nullable ObjectState without(ObjectState first, ObjectState object) {
        ObjectState next = first.namesake();
        if (first.equals(object)) {
            return next;
        }
        first.setNamesake(next == null ? null : without(next, object));
        return first;
    }

    public Optional<ObjectState> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    public Optional<ObjectState> find(Instance instance) {
        return named(instance.name()).stream()
                .filter(object -> object.instance().equals(instance))
                .findFirst();
    }

    /** The object behind a proxy or an updater. The action completes "Cannot". */
    public ObjectState require(HlaObject proxy, String action) {
        return named(proxy.name()).stream()
                .filter(namesake -> namesake.proxy().equals(proxy))
                .findFirst()
                .or(() -> find(proxy.name()))
                .filter(known -> !proxy.isRemoved())
                .orElseThrow(() -> new IllegalStateException(
                        "Cannot " + action + " \"" + proxy.name() + "\": this federate does not know it"));
    }

    /** All objects of a name, the one that {@link #find} gives first. */
    public List<ObjectState> named(String name) {
        List<ObjectState> named = new ArrayList<>(1);
        addChain(byName.get(name), named);
        return named;
    }

    /** Whether a live object of the same name was discovered before this one. It is gone, but its removal has yet to be delivered. */
    public boolean hasPredecessor(ObjectState object) {
        for (ObjectState other = byName.get(object.name());
                other != null && !other.equals(object);
                other = other.namesake()) {
            if (!other.isRegisteredHere() && !other.isTimedOut()) {
                return true;
            }
        }
        return false;
    }

    /** The number of names. */
    public int size() {
        return byName.size();
    }

    /** A copy, so that listeners may add and remove meanwhile. */
    public List<ObjectState> all() {
        List<ObjectState> all = new ArrayList<>(byName.size());
        byName.forEach(first -> addChain(first, all));
        return all;
    }

    public List<ObjectState> discovered() {
        return all().stream().filter(object -> !object.isRegisteredHere()).toList();
    }

    /** Writes the objects in the order of {@link #all}, so that what follows can refer to them. */
    public void save(SaveOutput out, SavedHandles port) {
        for (ObjectState object : all()) {
            port.writeObject(out, object.instance());
            out.writeShared(object, each -> each.save(out));
        }
    }

    /**
     * Makes the saved objects the known ones. One that is known now with the same name and class lives on, with its proxy, but
     * never as an older namesake of itself.
     *
     * @return the attributes of each object whose values have changed
     */
    public Map<ObjectState, BitSet> restore(SaveInput in, List<SavedObject> saved, Supplier<Instance> instances) {
        Map<String, List<ObjectState>> before = all().stream().collect(Collectors.groupingBy(ObjectState::name));
        byName.clear();
        Map<ObjectState, BitSet> changes = new LinkedHashMap<>();
        for (SavedObject each : saved) {
            Instance instance = instances.get();
            List<ObjectState> namesakes = before.computeIfAbsent(instance.name(), name -> new ArrayList<>());
            ObjectState object = in.readShared(
                    ObjectState.class,
                    () -> namesakes.stream()
                            .filter(known ->
                                    known.objectClass().equals(each.entry().type()))
                            .filter(known -> known.isSuperseded() || !each.isSuperseded())
                            .findFirst()
                            .orElseGet(() -> withProxy(instance, each.entry())));
            namesakes.remove(object);
            object.setNamesake(null);
            object.restore(in, instance);
            changes.put(object, object.values().replaceWith(each.values()));
            append(object);
        }
        before.values().forEach(gone -> gone.forEach(this::markRemoved));
        return changes;
    }

    private static void addChain(@Nullable ObjectState first, List<ObjectState> to) {
        for (ObjectState object = first; object != null; object = object.namesake()) {
            to.add(object);
        }
    }
}
