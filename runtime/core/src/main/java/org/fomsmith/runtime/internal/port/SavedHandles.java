package org.fomsmith.runtime.internal.port;

import java.util.List;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** A back end's part of a federate's saved state. It is read only once the federation has been restored. */
public interface SavedHandles {
    void writeState(SaveOutput out);

    /** Forgets all objects, and takes the saved declarations and time as the RTI's. */
    void readState(SaveInput in, ClassNumbers numbers);

    void writeObject(SaveOutput out, Instance object);

    Instance readObject(SaveInput in, ClassNumbers numbers);

    /** A number by which a region is found again. */
    long tokenOf(RtiRegion region);

    /** Whether {@link #restoredRegion} will find a region. This is asked before the restore. */
    boolean canRestoreRegion(long token);

    RtiRegion restoredRegion(long token);

    /** What must be equal at a restore besides the classes that the runtime has declared. */
    default List<String> identity() {
        return List.of();
    }
}
