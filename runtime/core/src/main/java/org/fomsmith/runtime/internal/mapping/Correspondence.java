package org.fomsmith.runtime.internal.mapping;

import java.util.BitSet;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.model.MappedClass;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.model.ObjectClass;

/** Which members of a FOM's class carry each native member. All sets are of member indexes. */
final class Correspondence {
    private final MappedClass mapping;
    private final Map<Integer, BitSet> carriers = new TreeMap<>();

    Correspondence(MappedClass mapping) {
        this.mapping = mapping;
        mapping.links().forEach(link -> link(link.nativeMember(), link.fomMember()));
        mapping.nativeMotion()
                .ifPresent(motion -> motion.parts()
                        .forEach(part -> mapping.fomMotion().orElseThrow().parts().stream()
                                .filter(other -> !Collections.disjoint(part.fields(), other.fields()))
                                .forEach(other -> link(part.attribute(), other.attribute()))));
        if (mapping.nativeClass() instanceof ObjectClass<?, ?>) {
            carriers.computeIfAbsent(AttributeSet.privilegeIn(mapping.nativeClass()), index -> new BitSet())
                    .set(AttributeSet.privilegeIn(mapping.fomClass()));
        }
        // A FOM may have no algorithm or frozen state. Those then go, as plain velocities, with the position.
        mapping.nativeMotion()
                .ifPresent(motion -> motion.parts().stream()
                        .filter(part -> !carriers.containsKey(part.attribute().index()))
                        .forEach(part -> link(
                                part.attribute(),
                                mapping.fomMotion().orElseThrow().position())));
    }

    private void link(Member<?> nativeMember, Member<?> fomMember) {
        carriers.computeIfAbsent(nativeMember.index(), index -> new BitSet()).set(fomMember.index());
    }

    MappedClass mapping() {
        return mapping;
    }

    BitSet toFom(BitSet natives) {
        BitSet fom = new BitSet();
        natives.stream().filter(carriers::containsKey).forEach(index -> fom.or(carriers.get(index)));
        return fom;
    }

    /** The native members that any of the FOM's carries a part of. */
    BitSet touchedBy(BitSet fom) {
        return natives(fom::intersects);
    }

    /** The native members that the FOM's carry whole. */
    BitSet coveredBy(BitSet fom) {
        return natives(needed -> needed.stream().allMatch(fom::get));
    }

    private BitSet natives(Predicate<BitSet> test) {
        BitSet natives = new BitSet();
        carriers.forEach((index, needed) -> natives.set(index, test.test(needed)));
        return natives;
    }
}
