package org.fomsmith.runtime.internal.status;

import java.util.concurrent.CompletableFuture;

/** A task that an Ambassador answers with its status, in place of running it. So the status page needs no API of its own there. */
public final class Inspection implements Runnable {
    public final int mostObjects;
    public final CompletableFuture<Status> result = new CompletableFuture<>();

    public Inspection(int mostObjects) {
        this.mostObjects = mostObjects;
    }

    @Override
    public void run() {
        result.completeExceptionally(new IllegalStateException("Only an Ambassador can answer an inspection"));
    }
}
