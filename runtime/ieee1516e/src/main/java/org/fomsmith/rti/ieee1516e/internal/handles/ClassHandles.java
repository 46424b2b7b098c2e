package org.fomsmith.rti.ieee1516e.internal.handles;

import static java.util.Objects.requireNonNull;

import hla.rti1516e.exceptions.NameNotFound;
import hla.rti1516e.exceptions.RTIexception;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.jspecify.annotations.Nullable;

/**
 * The handles of one class, by the runtime's numbers, and what is declared of it.
 *
 * @param <C> the kind of class handle
 * @param <M> the kind of member handle
 */
public final class ClassHandles<C, M> {
    /** One of the RTI's look-ups of a member by name. */
    public interface Lookup<M> {
        M find(String name) throws RTIexception;
    }

    private final int number;
    private final String name;
    private final C handle;
    private final List<String> memberNames;
    private @Nullable BitSet published;
    private @Nullable BitSet subscribed;
    private Map<KnownRegion, BitSet> within = Map.of();

    private final List<@Nullable M> members = new ArrayList<>();
    private final Map<M, Integer> numbers = new HashMap<>();

    public ClassHandles(int number, String name, C handle, List<String> memberNames, Lookup<M> lookup)
            throws RTIexception {
        this.number = number;
        this.name = name;
        this.handle = handle;
        this.memberNames = memberNames;
        for (String memberName : memberNames) {
            M member;
            try {
                member = lookup.find(memberName);
                numbers.put(member, members.size());
            } catch (NameNotFound lacking) {
                member = null;
            }
            members.add(member);
        }
    }

    public int number() {
        return number;
    }

    public String name() {
        return name;
    }

    public List<String> memberNames() {
        return memberNames;
    }

    public C handle() {
        return handle;
    }

    /** Null where the class is not published. An interaction class is declared with all its parameters. */
    public @Nullable BitSet published() {
        return published;
    }

    /** Null where the class is not subscribed to. */
    public @Nullable BitSet subscribed() {
        return subscribed;
    }

    /** The members that are subscribed to within each region. */
    public Map<KnownRegion, BitSet> within() {
        return within;
    }

    public void notePublished(@Nullable BitSet memberNumbers) {
        published = memberNumbers == null ? null : (BitSet) memberNumbers.clone();
    }

    public void noteSubscribed(@Nullable BitSet memberNumbers, Map<KnownRegion, BitSet> regions) {
        subscribed = memberNumbers == null ? null : (BitSet) memberNumbers.clone();
        within = regions;
    }

    public BitSet defined() {
        BitSet defined = new BitSet();
        numbers.values().forEach(defined::set);
        return defined;
    }

    /** The number of an object class's privilege to delete, which is resolved as its last attribute. */
    public int privilege() {
        return members.size() - 1;
    }

    public M member(int memberNumber) {
        return requireNonNull(members.get(memberNumber), "The federation lacks this member");
    }

    public <V extends Map<M, byte[]>> V fill(V map, MemberValues values) {
        for (int i = 0; i < values.size(); i++) {
            map.put(member(values.member(i)), values.value(i));
        }
        return map;
    }

    /** Those of the RTI's values that are subscribed to. */
    public MemberValues receive(Map<M, byte[]> map) {
        MemberValues values = new MemberValues(map.size());
        map.forEach((member, bytes) -> {
            Integer memberNumber = numbers.get(member);
            if (memberNumber != null && subscribed != null && subscribed.get(memberNumber)) {
                // An RTI may use its buffers again, or hand over the sender's own.
                values.add(memberNumber, bytes == null ? new byte[0] : bytes.clone());
            }
        });
        return values;
    }

    public BitSet numbersOf(Set<M> handles) {
        BitSet found = new BitSet();
        handles.stream().map(numbers::get).filter(Objects::nonNull).forEach(found::set);
        return found;
    }
}
