package org.fomsmith.runtime.internal.engine;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.dispatch.Tasks;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.objects.Directory;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.status.Status;
import org.fomsmith.runtime.internal.status.StatusSource;
import org.fomsmith.runtime.internal.time.TimeDriver;

/** Copies what the parts of a federate know into a status, on the federate's own thread. */
record Inspector(
        Tasks tasks,
        Federation federation,
        TimeDriver time,
        Problems problems,
        Directory directory,
        Supplier<List<Status.Declared>> classes)
        implements StatusSource {
    @Override
    public CompletableFuture<Status> inspect(int mostObjects) {
        return CompletableFuture.supplyAsync(() -> status(mostObjects), tasks::add);
    }

    private Status status(int mostObjects) {
        List<ObjectState> objects = mostObjects == 0 ? List.of() : directory.all();
        return new Status(
                federation.membership().federation(),
                federation.membership().federateName(),
                federation.isJoined(),
                federation.isJoined() ? federation.peerNames() : List.of(),
                time.status(),
                classes.get(),
                problems.decodeErrors(),
                problems.latest(),
                directory.size(),
                (int) objects.stream().filter(ObjectState::isTimedOut).count(),
                Stream.concat(
                                objects.stream().filter(ObjectState::isTimedOut),
                                objects.stream().filter(object -> !object.isTimedOut()))
                        .limit(mostObjects)
                        .map(object -> new Status.Known(object.proxy().snapshot(), object.isRegisteredHere()))
                        .toList());
    }
}
