package org.fomsmith.runtime.support;

import java.util.function.BiFunction;
import org.fomsmith.runtime.internal.model.MappedClass;
import org.fomsmith.runtime.model.Member;

/** A native member, or a part of it, and the FOM's member that carries that. */
public final class MemberMapping {
    private final MappedClass.Link<?, ?> link;

    /** Pairs two members. Each conversion takes the value on one side and the present one on the other, for which a blank stands in while there is none. */
    public <N, F> MemberMapping(
            Member<N> nativeMember,
            N nativeBlank,
            Member<F> fomMember,
            F fomBlank,
            BiFunction<N, F, F> toFom,
            BiFunction<F, N, N> toNative) {
        this.link = new MappedClass.Link<>(nativeMember, nativeBlank, fomMember, fomBlank, toFom, toNative);
    }

    MappedClass.Link<?, ?> link() {
        return link;
    }
}
