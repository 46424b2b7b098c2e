package org.fomsmith.rti.embedded.internal;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** A class as one federate numbers it, and what that federate has declared of it. */
final class DeclaredClass {
    final int number;
    final FomClass type;
    /** Null where the class is not published. An interaction class is published with all its parameters. */
    @Nullable
    BitSet published;
    /** Who owns what of an object that is registered now. */
    Map<FomClass.Member, Federate> ownersOfNew = Map.of();

    /** Null where the class is not subscribed to. */
    @Nullable
    BitSet subscribed;

    /** The regions that it is subscribed within. */
    List<EmbeddedRegion> regions = List.of();

    private final BitSet defined = new BitSet();
    private final FomClass.@Nullable Member[] members;
    private final Map<FomClass.Member, Integer> numbers = new HashMap<>();

    DeclaredClass(int number, FomClass type, List<String> memberNames) {
        this.number = number;
        this.type = type;
        this.members = new FomClass.Member[memberNames.size() + 1];
        for (int i = 0; i < memberNames.size(); i++) {
            FomClass.Member member = type.member(memberNames.get(i));
            if (member != null) {
                members[i] = member;
                numbers.put(member, i);
                defined.set(i);
            }
        }
        members[memberNames.size()] = FederationObject.PRIVILEGE;
        numbers.put(FederationObject.PRIVILEGE, memberNames.size());
    }

    void publish(Federate federate, @Nullable BitSet attributes) {
        published = checked(attributes);
        ownersOfNew = new HashMap<>();
        ownersOfNew.put(FederationObject.PRIVILEGE, federate);
        members(attributes == null ? new BitSet() : attributes).forEach(member -> ownersOfNew.put(member, federate));
    }

    /** Sets all declarations at once, with no consequences for any object. */
    void declare(
            Federate federate, @Nullable BitSet toPublish, @Nullable BitSet toSubscribe, List<EmbeddedRegion> within) {
        publish(federate, toPublish);
        subscribed = toSubscribe;
        regions = within;
    }

    /** The privilege to delete is published with the class. */
    boolean publishes(FomClass.Member attribute) {
        return published != null && ownersOfNew.containsKey(attribute);
    }

    BitSet defined() {
        return (BitSet) defined.clone();
    }

    FomClass.Member member(int memberNumber) {
        FomClass.Member member = memberNumber < members.length ? members[memberNumber] : null;
        if (member == null) {
            throw new RtiException(type.name + " has no member number " + memberNumber + " in this federation");
        }
        return member;
    }

    List<FomClass.Member> members(BitSet memberNumbers) {
        return memberNumbers.stream().mapToObj(this::member).toList();
    }

    BitSet numbersOf(List<FomClass.Member> some) {
        BitSet found = new BitSet();
        some.stream().map(numbers::get).filter(Objects::nonNull).forEach(found::set);
        return found;
    }

    /** The values of some members. */
    MemberValues select(MemberValues values, Predicate<FomClass.Member> wanted) {
        MemberValues part = new MemberValues(values.size());
        for (int i = 0; i < values.size(); i++) {
            if (wanted.test(member(values.member(i)))) {
                part.add(values.member(i), values.value(i));
            }
        }
        return part;
    }

    /** A copy of a set of members, which must all be defined. */
    @Nullable
    BitSet checked(@Nullable BitSet memberNumbers) {
        if (memberNumbers == null) {
            return null;
        }
        memberNumbers.stream().forEach(this::member);
        return (BitSet) memberNumbers.clone();
    }

    /** Those of a sender's values that are subscribed to here, under this federate's numbers. */
    MemberValues receive(DeclaredClass sender, MemberValues sent) {
        if (takesAsTheyAre(sender, sent)) {
            return sent;
        }
        MemberValues received = new MemberValues(sent.size());
        for (int i = 0; i < sent.size(); i++) {
            Integer memberNumber = numbers.get(sender.member(sent.member(i)));
            if (memberNumber != null && subscribed != null && subscribed.get(memberNumber)) {
                received.add(memberNumber, sent.value(i));
            }
        }
        return received;
    }

    /** Federates that are generated from one FOM number its members alike. */
    private boolean takesAsTheyAre(DeclaredClass sender, MemberValues sent) {
        for (int i = 0; i < sent.size(); i++) {
            int member = sent.member(i);
            if (subscribed == null
                    || !subscribed.get(member)
                    || !sender.member(member).equals(members[member])) {
                return false;
            }
        }
        return true;
    }
}
