package org.fomsmith.runtime.internal.dispatch;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A set in the order of adding, which may change while it is being walked. Unlike a copy-on-write list, it is copied once for many changes. */
public final class Roster<E> {
    private final Set<E> members = new LinkedHashSet<>();
    private volatile @Nullable List<E> copy = List.of();

    public synchronized void add(E member) {
        members.add(member);
        copy = null;
    }

    /** The result is whether it was in. */
    public synchronized boolean remove(E member) {
        copy = null;
        return members.remove(member);
    }

    /** The members now, which later changes leave alone. */
    public List<E> members() {
        List<E> known = copy;
        return known != null ? known : newCopy();
    }

    private synchronized List<E> newCopy() {
        List<E> fresh = List.copyOf(members);
        copy = fresh;
        return fresh;
    }
}
