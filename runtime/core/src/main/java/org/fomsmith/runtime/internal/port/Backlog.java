package org.fomsmith.runtime.internal.port;

/** The bound on what may wait for one federate, so that one which falls behind cannot take the JVM down. */
public final class Backlog {
    /** An eighth of the heap. */
    public static final long LIMIT_BYTES = Runtime.getRuntime().maxMemory() / 8;

    /** About what a queued message takes besides its values. */
    public static final int MESSAGE_BYTES = 200;

    private Backlog() {}

    public static long weightOf(Callback callback) {
        if (callback instanceof Callback.Reflected update) {
            return MESSAGE_BYTES + update.values().bytes();
        }
        return MESSAGE_BYTES
                + (callback instanceof Callback.Received interaction
                        ? interaction.values().bytes()
                        : 0);
    }

    /** Why a federate's connection is lost at a bound. */
    public static String overflow(long limit) {
        return "more than " + limit / 1024
                + " KiB of messages were waiting for it. Tick it more often, subscribe to less, or give the JVM more heap";
    }
}
