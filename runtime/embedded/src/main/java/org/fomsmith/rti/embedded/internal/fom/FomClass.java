package org.fomsmith.rti.embedded.internal.fom;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.port.OwnershipPort;
import org.jspecify.annotations.Nullable;

/** An object or interaction class of a running federation. Classes and their members are compared by identity. */
public final class FomClass {
    /** Stands for HLAprivilegeToDeleteObject among an object's attributes. */
    public static final Member PRIVILEGE = new Member(OwnershipPort.PRIVILEGE, new Delivery(false, true, Set.of()));

    /** An attribute or parameter. */
    public static final class Member {
        private final String name;
        private final Delivery delivery;

        private Member(String name, Delivery delivery) {
            this.name = name;
            this.delivery = delivery;
        }

        public String name() {
            return name;
        }

        public Delivery delivery() {
            return delivery;
        }
    }

    private final String name;
    private final @Nullable FomClass parent;
    private final Map<String, Member> ownMembers = new LinkedHashMap<>();
    private Delivery delivery = Delivery.PLAIN;

    FomClass(String name, @Nullable FomClass parent) {
        this.name = name;
        this.parent = parent;
    }

    /** Takes what one more module says of it. A module may repeat a class only to hang its own below it. */
    void declare(Map<String, Delivery> members, Delivery ofInteraction) {
        members.forEach((member, way) -> ownMembers.computeIfAbsent(member, key -> new Member(key, way)));
        if (delivery.equals(Delivery.PLAIN)) {
            delivery = ofInteraction;
        }
    }

    public String name() {
        return name;
    }

    public @Nullable FomClass parent() {
        return parent;
    }

    /** How an interaction of this class travels. */
    public Delivery delivery() {
        return delivery;
    }

    public @Nullable Member member(String memberName) {
        Member own = ownMembers.get(memberName);
        return own != null || parent == null ? own : parent.member(memberName);
    }

    public boolean isA(FomClass other) {
        return equals(other) || (parent != null && parent.isA(other));
    }

    /** Inherited ones too. */
    public List<String> memberNames() {
        return Stream.concat(
                        parent == null ? Stream.empty() : parent.memberNames().stream(), ownMembers.keySet().stream())
                .toList();
    }
}
