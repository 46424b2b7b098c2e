package org.fomsmith.runtime.internal.status;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;

/** A federate as the status page sees it. */
public interface StatusSource {
    /**
     * Has the next tick copy the federate's state. Any thread may call this.
     *
     * @throws RejectedExecutionException if the federate is closed
     */
    CompletableFuture<Status> inspect(int mostObjects);
}
