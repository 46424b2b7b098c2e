package org.fomsmith.runtime.internal.port;

import java.util.function.BooleanSupplier;

/** Before a thread sleeps for news, it looks for a moment: in lockstep they often come sooner than it could be woken. */
public final class Spinner {
    private static final long MOMENT_NANOS = Runtime.getRuntime().availableProcessors() > 1 ? 30_000 : 0;

    private Spinner() {}

    /** Whether something becomes so within that moment. */
    public static boolean soon(BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start >= MOMENT_NANOS) {
                return false;
            }
            Thread.onSpinWait();
        }
        return true;
    }
}
