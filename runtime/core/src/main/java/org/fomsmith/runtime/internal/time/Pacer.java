package org.fomsmith.runtime.internal.time;

/** Works out how long a loop must rest to keep pace with the wall clock. It is told the time, and never sleeps itself. */
public final class Pacer {
    private final long longestBacklog;
    private long due;

    /** A loop that has fallen behind catches up, by at most {@code longestBacklog}. All times are in nanoseconds. */
    public Pacer(long now, long longestBacklog) {
        this.due = now;
        this.longestBacklog = longestBacklog;
    }

    /** How long to rest now, after a round that is meant to last {@code round}. */
    public long restAfter(long round, long now) {
        due += round;
        if (now - due > longestBacklog) {
            due = now - longestBacklog;
        }
        return Math.max(0, due - now);
    }
}
