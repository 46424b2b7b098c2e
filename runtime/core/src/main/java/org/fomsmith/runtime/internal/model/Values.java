package org.fomsmith.runtime.internal.model;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.fomsmith.runtime.model.HlaClass;
import org.fomsmith.runtime.model.Member;
import org.jspecify.annotations.Nullable;

/** A value, or none, for each member of one class. */
public final class Values {
    private final ClassDescriptor<?> owner;
    private final @Nullable Object[] slots;

    /** Values of a class, all absent. */
    public Values(HlaClass<?> owner) {
        this((ClassDescriptor<?>) owner, new Object[owner.members().size()]);
    }

    private Values(ClassDescriptor<?> owner, @Nullable Object[] slots) {
        this.owner = owner;
        this.slots = slots;
    }

    /** The class whose members these are. */
    public HlaClass<?> owner() {
        return owner;
    }

    /** A member's value, or null if it is absent. */
    @SuppressWarnings("unchecked") // Only put() fills a slot, with the member's own type.
    public <V> @Nullable V find(Member<V> member) {
        return (V) slots[owner.indexOf(member)];
    }

    /** Stores a value that the member's codec has checked or decoded, and tells whether it differs from the last. */
    public <V> boolean put(Member<V> member, V value) {
        int index = owner.indexOf(member);
        boolean differs = !value.equals(slots[index]);
        slots[index] = value;
        return differs;
    }

    /** As {@link #put}, without the comparison. */
    public <V> void set(Member<V> member, V value) {
        slots[owner.indexOf(member)] = value;
    }

    /** Checks a value and stores it. */
    public <V> void putChecked(Member<V> member, V value) {
        put(member, member.codec().checked(value, member.toString()));
    }

    /** Makes a member absent. */
    public void remove(Member<?> member) {
        slots[owner.indexOf(member)] = null;
    }

    /** A copy that later changes to these values leave alone. */
    public Values copy() {
        return new Values(owner, slots.clone());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Values that && owner.equals(that.owner) && Arrays.equals(slots, that.slots);
    }

    @Override
    public int hashCode() {
        return 31 * owner.name().hashCode() + Arrays.hashCode(slots);
    }

    /** The values that are present, by name. */
    @Override
    public String toString() {
        return owner.members().stream()
                .filter(member -> slots[member.index()] != null)
                .map(member -> member.name() + "=" + slots[member.index()])
                .collect(joining(", ", "[", "]"));
    }

    /** Takes the values of another message of the class. The result is the members that have got a different one. */
    public BitSet replaceWith(Values other) {
        BitSet changed = new BitSet();
        for (int index = 0; index < slots.length; index++) {
            changed.set(index, other.slots[index] != null && !Objects.equals(other.slots[index], slots[index]));
            slots[index] = other.slots[index];
        }
        return changed;
    }
}
