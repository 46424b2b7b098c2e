package org.fomsmith.runtime.internal.port;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import org.fomsmith.runtime.Ambassador;
import org.jspecify.annotations.Nullable;

/** A back end's way from an Ambassador to its own connection. The Ambassador class registers it, so that no public method is needed. */
public final class PortAccess {
    private static volatile @Nullable Function<Ambassador, Rti> connections;

    private PortAccess() {}

    public static void register(Function<Ambassador, Rti> access) {
        connections = access;
    }

    /** The connection as the back end has made it, with no mapping in front. */
    public static Rti of(Ambassador ambassador) {
        return requireNonNull(connections).apply(ambassador);
    }
}
