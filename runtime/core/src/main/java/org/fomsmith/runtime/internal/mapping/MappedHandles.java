package org.fomsmith.runtime.internal.mapping;

import static java.util.Objects.requireNonNull;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.fomsmith.runtime.internal.port.ClassNumbers;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.internal.port.SavedHandles;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** Adds what the translation remembers of each object to a back end's saved state. */
record MappedHandles(
        SavedHandles backEnd,
        Map<Instance, MappedObject> objects,
        Map<Integer, Correspondence> classes,
        IntFunction<MappedObject> blank,
        List<String> identity)
        implements SavedHandles {
    @Override
    public void writeState(SaveOutput out) {
        backEnd.writeState(out);
        IdentityHashMap<Correspondence, Integer> numbers = new IdentityHashMap<>();
        classes.forEach((number, members) -> numbers.put(members, number));
        out.writeMap(objects, (object, mapped) -> {
            backEnd.writeObject(out, object);
            out.writeInt(requireNonNull(numbers.get(mapped.translator().members())));
            mapped.save(out);
        });
    }

    @Override
    public void readState(SaveInput in, ClassNumbers numbers) {
        backEnd.readState(in, numbers);
        objects.clear();
        in.readEach(() -> {
            Instance object = backEnd.readObject(in, numbers);
            MappedObject mapped = blank.apply(numbers.readObjectClass(in));
            mapped.restore(in);
            objects.put(object, mapped);
        });
    }

    @Override
    public void writeObject(SaveOutput out, Instance object) {
        backEnd.writeObject(out, object);
    }

    @Override
    public Instance readObject(SaveInput in, ClassNumbers numbers) {
        return backEnd.readObject(in, numbers);
    }

    @Override
    public long tokenOf(RtiRegion region) {
        return backEnd.tokenOf(region);
    }

    @Override
    public boolean canRestoreRegion(long token) {
        return backEnd.canRestoreRegion(token);
    }

    @Override
    public RtiRegion restoredRegion(long token) {
        return backEnd.restoredRegion(token);
    }
}
