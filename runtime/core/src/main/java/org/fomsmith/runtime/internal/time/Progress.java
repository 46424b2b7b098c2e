package org.fomsmith.runtime.internal.time;

/** How far a clock has come in logical time, in nanoseconds. */
interface Progress {
    long time();

    long granted();

    /** The last request, or at first the last grant. */
    long requested();

    boolean isPending();
}
