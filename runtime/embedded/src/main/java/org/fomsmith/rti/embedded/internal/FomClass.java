package org.fomsmith.rti.embedded.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An object or interaction class of a running federation. Classes and their members are compared by identity. */
final class FomClass {
    /** An attribute or parameter. */
    static final class Member {
        final String name;

        final Delivery delivery;

        Member(String name, Delivery delivery) {
            this.name = name;
            this.delivery = delivery;
        }
    }

    final String name;
    final @Nullable FomClass parent;
    final Map<String, Member> ownMembers = new LinkedHashMap<>();

    /** How an interaction of this class travels. */
    Delivery delivery = Delivery.PLAIN;

    FomClass(String name, @Nullable FomClass parent) {
        this.name = name;
        this.parent = parent;
    }

    @Nullable
    Member member(String memberName) {
        Member own = ownMembers.get(memberName);
        return own != null || parent == null ? own : parent.member(memberName);
    }

    boolean isA(FomClass other) {
        return equals(other) || (parent != null && parent.isA(other));
    }

    /** Inherited ones too. */
    List<String> memberNames() {
        return Stream.concat(
                        parent == null ? Stream.empty() : parent.memberNames().stream(), ownMembers.keySet().stream())
                .toList();
    }
}
