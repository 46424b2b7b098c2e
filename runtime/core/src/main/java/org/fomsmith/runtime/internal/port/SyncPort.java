package org.fomsmith.runtime.internal.port;

import java.util.Set;

/** The synchronization points of one connection. */
public interface SyncPort {
    /**
     * Has the point announced to the named federates, or with none to all. It refuses a name that has not joined. If the label is in use,
     * that point stands.
     */
    void register(String label, Set<String> federates);

    /** Achieves a point that has been announced. */
    void achieve(String label);
}
