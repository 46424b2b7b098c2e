package org.fomsmith.runtime.internal.saves;

import java.util.Optional;
import org.fomsmith.runtime.internal.store.SaveException;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** The runtime's own state, as a save sees it. What stands in the way is thrown as a {@link SaveException}. */
public interface Restorable {
    /** The name of an object that this federate owns some of. */
    Optional<String> anyOwned();

    void save(SaveOutput out);

    /** Checks that a saved state fits, and changes nothing. The result restores it, once the RTI has been restored. */
    Runnable check(SaveInput in);

    void cancelTasks();
}
