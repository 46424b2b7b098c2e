package org.fomsmith.runtime.internal.hooks;

import java.util.Objects;
import java.util.function.Function;
import org.fomsmith.runtime.Ambassador;
import org.jspecify.annotations.Nullable;

/** A library's way into an Ambassador. The Ambassador class registers it, so that no public method is needed. */
public final class HooksAccess {
    private static volatile @Nullable Function<Ambassador, Hooks> access;

    private HooksAccess() {}

    public static void register(Function<Ambassador, Hooks> hooksOf) {
        access = hooksOf;
    }

    public static Hooks of(Ambassador ambassador) {
        return Objects.requireNonNull(access).apply(ambassador);
    }
}
