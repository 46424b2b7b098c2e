package org.fomsmith.runtime.internal.model;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.BitSet;
import org.fomsmith.runtime.model.HlaClass;
import org.fomsmith.runtime.model.Member;
import org.jspecify.annotations.Nullable;

/**
 * A value, or none, for each member of one class. Most objects have values for few of their attributes, so slots are made as they are needed.
 * The members fall into at most 64 groups of equal size, and a group has slots for all its members or none.
 */
public final class Values {
    private static final Object[] NO_SLOTS = {};

    private final ClassDescriptor<?> owner;

    /** A group has two to the power of this many members. */
    private final int shift;

    /** A bit for each group that has slots. */
    private long groups;

    private @Nullable Object[] slots;

    /** Values of a class, all absent, with slots for all. That suits a message, which is filled once. */
    public Values(HlaClass<?> owner) {
        this((ClassDescriptor<?>) owner, -1L, NO_SLOTS);
        slots = new Object[owner.members().size()];
    }

    private Values(ClassDescriptor<?> owner, long groups, @Nullable Object[] slots) {
        this.owner = owner;
        this.shift =
                Integer.SIZE - Integer.numberOfLeadingZeros((owner.members().size() - 1) / Long.SIZE);
        this.groups = groups;
        this.slots = slots;
    }

    /** Values of a class, all absent, with no slots yet. */
    public static Values sparse(HlaClass<?> owner) {
        return new Values((ClassDescriptor<?>) owner, 0, NO_SLOTS);
    }

    /** The class whose members these are. */
    public HlaClass<?> owner() {
        return owner;
    }

    /** A member's value, or null if it is absent. */
    @SuppressWarnings("unchecked") // A slot is only ever given its member's own type.
    public <V> @Nullable V find(Member<V> member) {
        return (V) at(owner.indexOf(member));
    }

    /** Stores a value that the member's codec has checked or decoded, and tells whether it differs from the last. */
    public <V> boolean put(Member<V> member, V value) {
        int index = owner.indexOf(member);
        boolean differs = !value.equals(at(index));
        store(index, value);
        return differs;
    }

    /** As {@link #put}, without the comparison. */
    public <V> void set(Member<V> member, V value) {
        store(owner.indexOf(member), value);
    }

    /** Checks a value and stores it. */
    public <V> void putChecked(Member<V> member, V value) {
        set(member, member.codec().checked(value, member.toString()));
    }

    /** Makes a member absent. */
    public void remove(Member<?> member) {
        int index = owner.indexOf(member);
        if (hasSlot(index)) {
            slots[slotOf(index)] = null;
        }
    }

    private long groupOf(int index) {
        return 1L << (index >> shift);
    }

    private boolean hasSlot(int index) {
        return (groups & groupOf(index)) != 0;
    }

    private int slotOf(int index) {
        return (Long.bitCount(groups & (groupOf(index) - 1)) << shift) + (index & ((1 << shift) - 1));
    }

    private @Nullable Object at(int index) {
        return hasSlot(index) ? slots[slotOf(index)] : null;
    }

    private void store(int index, Object value) {
        if (!hasSlot(index)) {
            addSlots(index >> shift << shift);
        }
        slots[slotOf(index)] = value;
    }

    private void addSlots(int firstOfGroup) {
        int from = slotOf(firstOfGroup);
        Object[] more = new Object[slots.length + (1 << shift)];
        System.arraycopy(slots, 0, more, 0, from);
        System.arraycopy(slots, from, more, from + (1 << shift), slots.length - from);
        slots = more;
        groups |= groupOf(firstOfGroup);
    }

    /** A copy that later changes to these values leave alone. */
    public Values copy() {
        return new Values(owner, groups, slots.clone());
    }

    private @Nullable Object[] byIndex() {
        Object[] all = new Object[owner.members().size()];
        Arrays.setAll(all, this::at);
        return all;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Values that && owner.equals(that.owner) && Arrays.equals(byIndex(), that.byIndex());
    }

    @Override
    public int hashCode() {
        return 31 * owner.name().hashCode() + Arrays.hashCode(byIndex());
    }

    /** The values that are present, by name. */
    @Override
    public String toString() {
        return owner.members().stream()
                .filter(member -> at(member.index()) != null)
                .map(member -> member.name() + "=" + at(member.index()))
                .collect(joining(", ", "[", "]"));
    }

    /** Takes the values of another message of the class. The result is the members that have got a different one. */
    public BitSet replaceWith(Values other) {
        BitSet changed = new BitSet();
        for (Member<?> member : owner.members()) {
            Object value = other.at(member.index());
            if (value == null) {
                remove(member);
            } else {
                changed.set(member.index(), !value.equals(at(member.index())));
                store(member.index(), value);
            }
        }
        return changed;
    }
}
