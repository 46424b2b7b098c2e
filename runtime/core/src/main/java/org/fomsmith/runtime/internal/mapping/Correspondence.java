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
    private static final BitSet NONE = new BitSet();

    private final MappedClass mapping;
    private final Map<Integer, BitSet> carriers = new TreeMap<>();
    private final BitSet motionAlone = new BitSet();

    Correspondence(MappedClass mapping) {
        this.mapping = mapping;
        mapping.fomMotion()
                .ifPresent(motion -> motion.parts()
                        .forEach(part -> motionAlone.set(part.attribute().index())));
        mapping.links().forEach(link -> motionAlone.clear(link.fomMember().index()));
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

    /** The FOM's attributes that carry motion, and no other native member. The caller must not change them. */
    BitSet carriersOfMotionAlone() {
        return motionAlone;
    }

    BitSet toFom(BitSet natives) {
        BitSet fom = new BitSet();
        for (int index = natives.nextSetBit(0); index >= 0; index = natives.nextSetBit(index + 1)) {
            fom.or(carriers.getOrDefault(index, NONE));
        }
        return fom;
    }

    /** The native members that any of the FOM's carries a part of. */
    BitSet touchedBy(BitSet fom) {
        return natives(fom::intersects);
    }

    /** The native members that the FOM's carry whole. */
    BitSet coveredBy(BitSet fom) {
        return natives(needed -> AttributeSet.common(needed, fom).equals(needed));
    }

    private BitSet natives(Predicate<BitSet> test) {
        BitSet natives = new BitSet();
        carriers.forEach((index, needed) -> natives.set(index, test.test(needed)));
        return natives;
    }
}
