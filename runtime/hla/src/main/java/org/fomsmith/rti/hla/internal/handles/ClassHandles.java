package org.fomsmith.rti.hla.internal.handles;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.fomsmith.rti.hla.internal.api.KnownRegion;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.jspecify.annotations.Nullable;

/** The handles of one class, by the runtime's numbers, and what is declared of it. */
public final class ClassHandles {
    /** One of the RTI's look-ups of a member by name. */
    public interface Lookup {
        Object find(String name) throws Refusal;
    }

    private final int number;
    private final String name;
    private final Object handle;
    private final List<String> memberNames;
    private @Nullable BitSet published;
    private @Nullable BitSet subscribed;
    private Map<KnownRegion, BitSet> within = Map.of();

    private final List<@Nullable Object> members = new ArrayList<>();
    private final Map<Object, Integer> numbers = new HashMap<>();

    public ClassHandles(int number, String name, Object handle, List<String> memberNames, Lookup lookup)
            throws Refusal {
        this.number = number;
        this.name = name;
        this.handle = handle;
        this.memberNames = memberNames;
        for (String memberName : memberNames) {
            Object member;
            try {
                member = lookup.find(memberName);
                numbers.put(member, members.size());
            } catch (Refusal lacking) {
                lacking.rethrowUnless(Refusal.Kind.NO_SUCH_NAME);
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

    public Object handle() {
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

    public Object member(int memberNumber) {
        return requireNonNull(members.get(memberNumber), "The federation lacks this member");
    }

    public Set<Object> handlesOf(BitSet memberNumbers) {
        return memberNumbers.stream().mapToObj(this::member).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** An RTI ignores an empty set, and every object has this attribute, so classes with no other are declared too. */
    public Set<Object> withPrivilege(BitSet attributes) {
        Set<Object> handles = handlesOf(attributes);
        handles.add(member(privilege()));
        return handles;
    }

    /** Those of some attributes that have all dimensions of a region. */
    public BitSet applying(KnownRegion region, BitSet attributes) throws Refusal {
        BitSet applying = new BitSet();
        for (int attribute : attributes.stream().toArray()) {
            applying.set(attribute, region.appliesTo(handle, member(attribute)));
        }
        return applying;
    }

    /** Those of the RTI's values that are subscribed to. */
    public MemberValues receive(Map<?, byte[]> map) {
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

    public BitSet numbersOf(Set<?> handles) {
        BitSet found = new BitSet();
        handles.stream().map(numbers::get).filter(Objects::nonNull).forEach(found::set);
        return found;
    }
}
