package org.fomsmith.runtime.internal.status;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import org.fomsmith.runtime.Ambassador;
import org.jspecify.annotations.Nullable;

/** The status page's way into an Ambassador. The Ambassador class registers it, so that no public method is needed. */
public final class StatusAccess {
    private static volatile @Nullable Function<Ambassador, StatusSource> sources;

    private StatusAccess() {}

    public static void register(Function<Ambassador, StatusSource> access) {
        sources = access;
    }

    public static StatusSource of(Ambassador ambassador) {
        return requireNonNull(sources).apply(ambassador);
    }
}
