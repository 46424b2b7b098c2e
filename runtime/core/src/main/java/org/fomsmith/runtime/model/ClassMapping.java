package org.fomsmith.runtime.model;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** For generated code: how a native class is carried by a class of some FOM. */
public final class ClassMapping {
    /**
     * A native member, or a part of it, and the FOM's member that carries that. Each conversion takes the value on one side and
     * the present one on the other, for which a blank stands in while there is none.
     */
    public record Link<N, F>(
            Member<N> nativeMember,
            N nativeBlank,
            Member<F> fomMember,
            F fomBlank,
            BiFunction<N, F, F> toFom,
            BiFunction<F, N, N> toNative) {}

    private final HlaClass<?> nativeClass;
    private final HlaClass<?> fomClass;
    private final List<Link<?, ?>> links;
    private final boolean mapsMotion;

    /** A mapping. With {@code mapsMotion}, both are object classes with motion, which is carried over as a whole. */
    public ClassMapping(HlaClass<?> nativeClass, HlaClass<?> fomClass, boolean mapsMotion, Link<?, ?>... links) {
        this.nativeClass = nativeClass;
        this.fomClass = fomClass;
        this.mapsMotion = mapsMotion;
        this.links = List.of(links);
    }

    /** The class that the federate is written against. */
    public HlaClass<?> nativeClass() {
        return nativeClass;
    }

    /** The class that the federation has. */
    public HlaClass<?> fomClass() {
        return fomClass;
    }

    /** The members' links, inherited ones too. */
    public List<Link<?, ?>> links() {
        return links;
    }

    /** The native class's motion, if motion is mapped. */
    public Optional<MotionBinding> nativeMotion() {
        return motionOf(nativeClass);
    }

    /** The motion of the FOM's class, if motion is mapped. */
    public Optional<MotionBinding> fomMotion() {
        return motionOf(fomClass);
    }

    private Optional<MotionBinding> motionOf(HlaClass<?> type) {
        return mapsMotion && type instanceof ObjectClass<?, ?> objectClass
                ? objectClass.motionBinding()
                : Optional.empty();
    }

    /** Whether any of some native attributes ends up in an attribute of the FOM's that also carries motion. */
    boolean travelsWithMotion(BitSet nativeIndexes) {
        BitSet carriers = new BitSet();
        links.stream()
                .filter(link -> nativeIndexes.get(link.nativeMember().index()))
                .forEach(link -> carriers.set(link.fomMember().index()));
        return fomMotion().filter(motion -> motion.isIn(carriers)).isPresent()
                || nativeMotion().filter(motion -> motion.isIn(nativeIndexes)).isPresent();
    }
}
