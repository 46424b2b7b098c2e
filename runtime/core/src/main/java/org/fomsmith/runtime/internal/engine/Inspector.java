package org.fomsmith.runtime.internal.engine;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.fomsmith.runtime.internal.dispatch.Tasks;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.receive.ObjectReports;
import org.fomsmith.runtime.internal.status.RecentInteractions;
import org.fomsmith.runtime.internal.status.RecentProblems;
import org.fomsmith.runtime.internal.status.Status;
import org.fomsmith.runtime.internal.status.StatusSource;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.model.Fom;

/** Copies what the parts of a federate know into a status, on the federate's own thread. */
record Inspector(
        FomDescriptor described,
        Tasks tasks,
        Federation federation,
        Clocks clocks,
        TimeDriver time,
        RecentProblems problems,
        RecentInteractions interactions,
        ObjectReports objects,
        Supplier<List<Status.Declared>> classes)
        implements StatusSource {
    @Override
    public CompletableFuture<Status> inspect(int mostObjects) {
        interactions.startKeeping();
        return CompletableFuture.supplyAsync(() -> status(mostObjects), tasks::add);
    }

    @Override
    public Optional<Fom> fom() {
        return described.mappings().isEmpty() ? Optional.of(described) : Optional.empty();
    }

    private Status status(int mostObjects) {
        ObjectReports.Report report = objects.report(mostObjects);
        List<String> peers = federation.isJoined() ? federation.peerNames() : List.of();
        return new Status(
                federation.membership().federation(),
                federation.membership().federateName(),
                federation.isJoined(),
                clocks.tickLength(),
                peers,
                report.silentOwners(),
                time.status(),
                classes.get(),
                problems.decodeErrors(),
                problems.latest(),
                interactions.latest(),
                report.count(),
                report.timedOutCount(),
                report.objects());
    }
}
