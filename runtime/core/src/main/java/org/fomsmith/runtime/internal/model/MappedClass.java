package org.fomsmith.runtime.internal.model;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.fomsmith.runtime.model.HlaClass;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.model.ObjectClass;

/** How a native class is carried by a class of some FOM. */
public final class MappedClass {
    /** A native member, or a part of it, and the FOM's member that carries that. */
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
    private final Optional<MotionBinding> nativeMotion;
    private final Optional<MotionBinding> fomMotion;

    public MappedClass(HlaClass<?> nativeClass, HlaClass<?> fomClass, boolean mapsMotion, List<Link<?, ?>> links) {
        this.nativeClass = nativeClass;
        this.fomClass = fomClass;
        this.nativeMotion = mapsMotion ? motionOf(nativeClass) : Optional.empty();
        this.fomMotion = mapsMotion ? motionOf(fomClass) : Optional.empty();
        this.links = links;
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
        return nativeMotion;
    }

    /** The motion of the FOM's class, if motion is mapped. */
    public Optional<MotionBinding> fomMotion() {
        return fomMotion;
    }

    private static Optional<MotionBinding> motionOf(HlaClass<?> type) {
        return type instanceof ObjectClass<?, ?> objectClass
                ? ObjectClassDescriptor.motionOf(objectClass)
                : Optional.empty();
    }

    /** The native attributes that have motion, or that end up in an attribute of the FOM's that has. */
    BitSet travellingWithMotion() {
        BitSet travelling = new BitSet();
        nativeMotion.ifPresent(motion ->
                motion.parts().forEach(part -> travelling.set(part.attribute().index())));
        fomMotion.ifPresent(motion -> links.stream()
                .filter(link -> motion.isIn(link.fomMember().index()))
                .forEach(link -> travelling.set(link.nativeMember().index())));
        return travelling;
    }
}
