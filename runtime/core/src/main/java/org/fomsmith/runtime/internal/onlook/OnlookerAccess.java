package org.fomsmith.runtime.internal.onlook;

import java.util.Objects;
import java.util.function.Function;
import org.fomsmith.runtime.Ambassador;
import org.jspecify.annotations.Nullable;

/** A tool's way into an Ambassador. The Ambassador class registers it, so that no public method is needed. */
public final class OnlookerAccess {
    private static volatile @Nullable Function<Ambassador, Onlooker> onlookers;

    private OnlookerAccess() {}

    public static void register(Function<Ambassador, Onlooker> access) {
        onlookers = access;
    }

    public static Onlooker of(Ambassador ambassador) {
        return Objects.requireNonNull(onlookers).apply(ambassador);
    }
}
