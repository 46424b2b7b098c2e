package org.fomsmith.runtime.internal.time;

/** Works out how long a loop must rest to keep pace with the wall clock. It is told the time, and never sleeps itself. */
public final class Pacer {
    private final long longestBacklog;
    private long due;

    /** A loop that has fallen behind hurries, but makes up for no more than a backlog. All is in nanoseconds. */
    public Pacer(long now, long longestBacklog) {
        this.due = now;
        this.longestBacklog = longestBacklog;
    }

    /** The rest after a round that should take some time. */
    public long restAfter(long round, long now) {
        due += round;
        if (now - due > longestBacklog) {
            due = now - longestBacklog;
        }
        return Math.max(0, due - now);
    }
}
