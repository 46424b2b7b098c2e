package org.fomsmith.runtime.internal.interactions;

import java.util.Optional;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.model.InteractionClass;

/** One publication of an interaction class. */
public final class InteractionOffer {
    private final ClassTable.Entry<InteractionClass<?>> entry;
    private final Optional<RegionState> region;
    private boolean timestamps = true;
    private boolean closed;

    InteractionOffer(ClassTable.Entry<InteractionClass<?>> entry, Optional<RegionState> region) {
        this.entry = entry;
        this.region = region;
    }

    ClassTable.Entry<InteractionClass<?>> entry() {
        return entry;
    }

    Optional<RegionState> region() {
        return region;
    }

    public void setTimestamps(boolean enabled) {
        timestamps = enabled;
    }

    boolean hasTimestamps() {
        return timestamps;
    }

    boolean isClosed() {
        return closed;
    }

    void close() {
        closed = true;
    }
}
