package org.fomsmith.runtime.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object class or an interaction class. Each generated class has its own as the constant {@code CLASS}.
 *
 * @param <M> the kind of its members
 */
public abstract sealed class HlaClass<M extends Member<?>> permits ObjectClass, InteractionClass {
    private final String name;
    private final @Nullable HlaClass<M> parent;
    private final List<M> members;

    /** The same, for the check that every read and write of a value makes. */
    private final Object[] byIndex;

    HlaClass(String name, @Nullable HlaClass<M> parent, List<? extends M> ownMembers) {
        this.name = name;
        this.parent = parent;
        List<M> all = new ArrayList<>(parent == null ? List.of() : parent.members);
        all.addAll(ownMembers);
        this.members = List.copyOf(all);
        this.byIndex = all.toArray();
    }

    /** The name that an RTI knows, from the root class on, such as {@code HLAobjectRoot.BaseEntity}. */
    public final String name() {
        return name;
    }

    /** Its attributes or parameters, inherited ones first. Each stands at its {@link Member#index()}. */
    public final List<M> members() {
        return members;
    }

    /** Whether this is the other class, or a subclass of it. */
    public final boolean isA(HlaClass<?> other) {
        return equals(other) || (parent != null && parent.isA(other));
    }

    /**
     * The index of one of this class's members.
     *
     * @throws IllegalArgumentException if it belongs to another class
     */
    public final int indexOf(Member<?> member) {
        int index = member.index();
        if (index >= byIndex.length || !member.equals(byIndex[index])) {
            throw new IllegalArgumentException(member + " is not a member of " + this);
        }
        return index;
    }

    /** The last part of its name. */
    @Override
    public final String toString() {
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
