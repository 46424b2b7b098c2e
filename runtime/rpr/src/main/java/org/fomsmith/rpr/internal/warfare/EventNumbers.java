package org.fomsmith.rpr.internal.warfare;

/** The count in a federate's event identifiers. It starts at 1, and wraps to 1. */
public final class EventNumbers {
    private static final int LAST = 0xFFFF;

    private int last;

    int next() {
        last = last % LAST + 1;
        return last;
    }
}
