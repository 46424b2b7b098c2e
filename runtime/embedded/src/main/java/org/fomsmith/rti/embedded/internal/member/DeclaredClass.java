package org.fomsmith.rti.embedded.internal.member;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fomsmith.rti.embedded.internal.fom.FomClass;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** A class as one federate numbers it, and what that federate has declared of it. */
public final class DeclaredClass {
    private final int number;
    private final FomClass type;

    /** Null where the class is not published. An interaction class is published with all its parameters. */
    private @Nullable BitSet published;

    /** The same with the privilege to delete, which is published with the class. */
    private Set<FomClass.Member> publishedMembers = Set.of();

    /** Null where the class is not subscribed to. */
    private @Nullable BitSet subscribed;

    private List<Region> regions = List.of();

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
        members[memberNames.size()] = FomClass.PRIVILEGE;
        numbers.put(FomClass.PRIVILEGE, memberNames.size());
    }

    public int number() {
        return number;
    }

    public FomClass type() {
        return type;
    }

    public void publish(@Nullable BitSet memberNumbers) {
        published = checked(memberNumbers);
        publishedMembers = published == null
                ? Set.of()
                : Stream.concat(members(published).stream(), Stream.of(FomClass.PRIVILEGE))
                        .collect(Collectors.toUnmodifiableSet());
    }

    public void subscribe(@Nullable BitSet memberNumbers, List<Region> within) {
        subscribed = checked(memberNumbers);
        regions = within;
    }

    /** A copy, or null where the class is not published. */
    public @Nullable BitSet published() {
        return checked(published);
    }

    /** What the registrar of an object owns. A later publication leaves this set as it is. */
    public Set<FomClass.Member> publishedMembers() {
        return publishedMembers;
    }

    public void checkPublishedBy(String federate) {
        if (published == null) {
            throw new RtiException("\"" + federate + "\" does not publish " + type.name());
        }
    }

    public boolean isSubscribed() {
        return subscribed != null;
    }

    public List<FomClass.Member> subscribedMembers() {
        return subscribed == null ? List.of() : members(subscribed);
    }

    /** The regions that it is subscribed within. */
    public List<Region> regions() {
        return regions;
    }

    public void save(SaveOutput out, ToIntFunction<Region> regionNumbers) {
        out.writeNullable(published, out::writeBits);
        out.writeNullable(subscribed, out::writeBits);
        out.writeAll(regions, region -> out.writeInt(regionNumbers.applyAsInt(region)));
    }

    public void restore(SaveInput in, List<Region> byNumber) {
        publish(in.readNullable(in::readBits));
        subscribe(in.readNullable(in::readBits), in.readAll(() -> byNumber.get(in.readInt())));
    }

    public BitSet defined() {
        return (BitSet) defined.clone();
    }

    public FomClass.Member member(int memberNumber) {
        FomClass.Member member = memberNumber < members.length ? members[memberNumber] : null;
        if (member == null) {
            throw new RtiException(type.name() + " has no member number " + memberNumber + " in this federation");
        }
        return member;
    }

    public List<FomClass.Member> members(BitSet memberNumbers) {
        return memberNumbers.stream().mapToObj(this::member).toList();
    }

    public BitSet numbersOf(List<FomClass.Member> some) {
        BitSet found = new BitSet();
        some.stream().map(numbers::get).filter(Objects::nonNull).forEach(found::set);
        return found;
    }

    /** The values of some members. */
    public MemberValues select(MemberValues values, Predicate<FomClass.Member> wanted) {
        MemberValues part = new MemberValues(values.size());
        for (int i = 0; i < values.size(); i++) {
            if (wanted.test(member(values.member(i)))) {
                part.add(values.member(i), values.value(i));
            }
        }
        return part;
    }

    /** A copy of a set of members, which must all be defined. */
    private @Nullable BitSet checked(@Nullable BitSet memberNumbers) {
        if (memberNumbers == null) {
            return null;
        }
        memberNumbers.stream().forEach(this::member);
        return (BitSet) memberNumbers.clone();
    }

    /** Those of a sender's values that are subscribed to here, under this federate's numbers. */
    public MemberValues receive(DeclaredClass sender, MemberValues sent) {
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
