package org.fomsmith.spacefom.internal.control;

import java.util.List;

/** The labels of SpaceFOM's synchronization points. */
public final class Points {
    static final String STARTED = "initialization_started";
    static final String OBJECTS_DISCOVERED = "objects_discovered";
    static final String ROOT_DISCOVERED = "root_frame_discovered";
    static final String RUN = "mtr_run";
    static final String FREEZE = "mtr_freeze";

    /** Nobody achieves these two, so that each newcomer is told of them. */
    static final String COMPLETED = "initialization_completed";

    static final String SHUTDOWN = "mtr_shutdown";

    public static final List<String> ALL =
            List.of(STARTED, OBJECTS_DISCOVERED, ROOT_DISCOVERED, RUN, FREEZE, COMPLETED, SHUTDOWN);

    private Points() {}
}
