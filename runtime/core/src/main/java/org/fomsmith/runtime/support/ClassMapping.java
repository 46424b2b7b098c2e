package org.fomsmith.runtime.support;

import java.util.stream.Stream;
import org.fomsmith.runtime.internal.model.MappedClass;
import org.fomsmith.runtime.model.HlaClass;

/** How a native class is carried by a class of some FOM. */
public final class ClassMapping {
    private final MappedClass mapped;

    /** Pairs two classes and their members, inherited ones too. With {@code mapsMotion}, both are object classes with motion, which is carried over as a whole. */
    public ClassMapping(HlaClass<?> nativeClass, HlaClass<?> fomClass, boolean mapsMotion, MemberMapping... members) {
        this.mapped = new MappedClass(
                nativeClass,
                fomClass,
                mapsMotion,
                Stream.of(members)
                        .<MappedClass.Link<?, ?>>map(MemberMapping::link)
                        .toList());
    }

    MappedClass mapped() {
        return mapped;
    }
}
