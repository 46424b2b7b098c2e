package org.fomsmith.runtime.internal.ownership;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.jspecify.annotations.Nullable;

/** The state machines of one object's attributes. Each is made when it is first needed, as most attributes never change hands. */
public final class ObjectOwnership {
    private final ObjectState object;
    private @Nullable Share registrar;
    private Map<Integer, AttributeOwnership> attributes = Map.of();

    public ObjectOwnership(ObjectState object) {
        this.object = object;
    }

    /** Gives a new object's attributes to the share that has registered it. */
    public void register(Share share, BitSet owned) {
        registrar = share;
        share.ownExactly(owned);
    }

    public boolean isAwaited(Share share, int attribute) {
        AttributeOwnership machine = attributes.get(attribute);
        return machine != null && machine.isAwaitedBy(share);
    }

    /** Those of some attributes that nobody is known to wait for. */
    public BitSet unawaited(BitSet some) {
        BitSet unawaited = (BitSet) some.clone();
        attributes.forEach((index, machine) -> unawaited.set(index, some.get(index) && !machine.isAwaited()));
        return unawaited;
    }

    /** Whether the RTI has yet to answer a cancellation. */
    public boolean isCancelling() {
        return !object.isRemoved()
                && !inState(AttributeOwnership.State.CANCELLING).isEmpty();
    }

    /** The object is gone, so a share has nothing left to own or to be told of. */
    public void end(Share share) {
        share.ownExactly(new BitSet());
        attributes = Map.of();
    }

    boolean isPrivilegeReleasedToPeers() {
        AttributeOwnership machine = attributes.get(AttributeSet.privilegeIn(object.objectClass()));
        return machine != null && machine.isReleasedToPeers();
    }

    ObjectState object() {
        return object;
    }

    void forEach(BitSet indexes, Consumer<AttributeOwnership> event) {
        indexes.stream().forEach(index -> event.accept(machine(index)));
    }

    void forAll(Consumer<AttributeOwnership> event) {
        attributes.values().forEach(event);
    }

    BitSet inState(AttributeOwnership.State state) {
        BitSet found = new BitSet();
        attributes.forEach((index, machine) -> found.set(index, machine.state() == state));
        return found;
    }

    /** Groups the attributes by their answer to a question, if they have one. */
    <K> Map<K, BitSet> groupBy(Function<AttributeOwnership, @Nullable K> question) {
        return groupByEach(
                machine -> Optional.ofNullable(question.apply(machine)).stream().toList());
    }

    <K> Map<K, BitSet> groupByEach(Function<AttributeOwnership, List<K>> question) {
        Map<K, BitSet> groups = new LinkedHashMap<>();
        attributes.forEach((index, machine) -> question.apply(machine)
                .forEach(answer ->
                        groups.computeIfAbsent(answer, key -> new BitSet()).set(index)));
        return groups;
    }

    AttributeOwnership machine(int index) {
        if (attributes.isEmpty()) {
            attributes = new TreeMap<>();
        }
        return attributes.computeIfAbsent(
                index,
                key -> new AttributeOwnership(index, registrar != null && registrar.owns(index) ? registrar : null));
    }

    /** The shares are all that the object has, and have been written. */
    public void save(SaveOutput out, List<? extends Share> shares) {
        shares.forEach(share -> out.writeBits(share.owned()));
        out.writeNullable(registrar != null && shares.contains(registrar) ? registrar : null, out::writeReference);
        out.writeMap(attributes, (index, machine) -> {
            out.writeInt(index);
            machine.save(out);
        });
    }

    void restore(SaveInput in, List<? extends Share> shares) {
        shares.forEach(share -> share.ownExactly(in.readBits()));
        registrar = in.readNullable(() -> in.readReference(Share.class));
        Map<Integer, AttributeOwnership> machines = new TreeMap<>();
        in.readEach(() -> {
            int index = in.readInt();
            machines.put(index, AttributeOwnership.read(in, index));
        });
        attributes = machines.isEmpty() ? Map.of() : machines;
    }
}
