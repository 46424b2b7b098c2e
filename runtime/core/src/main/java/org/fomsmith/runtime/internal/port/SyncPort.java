package org.fomsmith.runtime.internal.port;

/** The synchronization points of one connection. Each is for the whole federation. */
public interface SyncPort {
    /** Has the point announced to all. If somebody else has registered it, that comes to the same. */
    void register(String label);

    /** Achieves a point that has been announced. */
    void achieve(String label);
}
