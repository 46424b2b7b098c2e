package org.fomsmith.runtime.internal.model;

import java.util.ArrayList;
import java.util.List;
import org.fomsmith.runtime.model.HlaClass;
import org.fomsmith.runtime.model.Member;
import org.jspecify.annotations.Nullable;

/** What generated code has said of an object or interaction class. */
public abstract class ClassDescriptor<M extends Member<?>> implements HlaClass<M> {
    private final String name;
    private final @Nullable HlaClass<M> parent;
    private final List<M> members;
    private final List<M> required;

    /** The same, for the check that every read and write of a value makes. */
    private final Object[] byIndex;

    ClassDescriptor(String name, @Nullable HlaClass<M> parent, List<? extends M> ownMembers) {
        this.name = name;
        this.parent = parent;
        List<M> all = new ArrayList<>(parent == null ? List.of() : parent.members());
        if (!ownMembers.isEmpty() && ownMembers.get(0).index() != all.size()) {
            throw new IllegalStateException(name + " was generated for a version of its library in which " + parent
                    + " has " + ownMembers.get(0).index() + " members, but this one has " + all.size()
                    + ". Generate it again, against the library that is on the class path.");
        }
        all.addAll(ownMembers);
        this.members = List.copyOf(all);
        this.byIndex = all.toArray();
        this.required = all.stream().filter(Member::isRequired).toList();
    }

    /** Those of a class's members that must be sent. */
    public static <M extends Member<?>> List<M> requiredIn(HlaClass<M> type) {
        return ((ClassDescriptor<M>) type).required;
    }

    /** The index of one of a class's members. A member of another class is refused. */
    public static int indexIn(HlaClass<?> type, Member<?> member) {
        return ((ClassDescriptor<?>) type).indexOf(member);
    }

    final int indexOf(Member<?> member) {
        int index = member.index();
        if (index >= byIndex.length || !member.equals(byIndex[index])) {
            throw new IllegalArgumentException(member + " is not a member of " + this);
        }
        return index;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final List<M> members() {
        return members;
    }

    @Override
    public final boolean isA(HlaClass<?> other) {
        return equals(other) || (parent != null && parent.isA(other));
    }

    @Override
    public final String toString() {
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
