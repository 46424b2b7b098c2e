package org.fomsmith.bench.federation;

import java.lang.management.ManagementFactory;

/** Weighs what is alive. */
public final class Heap {
    private Heap() {}

    public static long used() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
