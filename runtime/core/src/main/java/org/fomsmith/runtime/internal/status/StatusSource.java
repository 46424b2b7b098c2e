package org.fomsmith.runtime.internal.status;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import org.fomsmith.runtime.model.Fom;

/** A federate as the status page sees it. */
public interface StatusSource {
    /**
     * Has the next tick copy the federate's state. Any thread may call this.
     *
     * @throws RejectedExecutionException if the federate is closed
     */
    CompletableFuture<Status> inspect(int mostObjects);

    /** The FOM that says how its values lie on the wire. It is empty where a mapping stands between. */
    Optional<Fom> fom();
}
