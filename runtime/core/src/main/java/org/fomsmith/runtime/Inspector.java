package org.fomsmith.runtime;

import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.interactions.InteractionReceiver;
import org.fomsmith.runtime.internal.interactions.InteractionSender;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.status.Inspection;
import org.fomsmith.runtime.internal.status.Status;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.ObjectClass;

/** Copies what the parts of an Ambassador know into a status. */
record Inspector(
        Session session,
        ClassTable<ObjectClass<?, ?>> objectClasses,
        Publisher publisher,
        Reflector reflector,
        ClassTable<InteractionClass<?>> interactionClasses,
        InteractionSender interactionSender,
        InteractionReceiver interactionReceiver) {
    void answer(Inspection inspection) {
        try {
            inspection.result.complete(status(inspection.mostObjects));
        } catch (RuntimeException e) {
            inspection.result.completeExceptionally(e);
        }
    }

    private Status status(int mostObjects) {
        Federation federation = session.federation();
        List<ObjectState> objects = mostObjects == 0 ? List.of() : reflector.directory.all();
        Stream<Status.Declared> declared = objectClasses.all().stream()
                .map(entry -> new Status.Declared(
                        entry.type().name(),
                        publisher.isPublished(entry),
                        reflector.isSubscribed(entry),
                        entry.meter().read()));
        return new Status(
                federation.membership().federation(),
                federation.membership().federateName(),
                federation.isJoined(),
                federation.isJoined() ? federation.peerNames() : List.of(),
                session.time().status(),
                Stream.concat(
                                declared,
                                interactionClasses.all().stream()
                                        .map(entry -> new Status.Declared(
                                                entry.type().name(),
                                                interactionSender.isPublished(entry),
                                                interactionReceiver.isSubscribed(entry),
                                                entry.meter().read())))
                        .toList(),
                session.problems().decodeErrors(),
                session.problems().latest(),
                reflector.directory.size(),
                (int) objects.stream().filter(ObjectState::isTimedOut).count(),
                Stream.concat(
                                objects.stream().filter(ObjectState::isTimedOut),
                                objects.stream().filter(object -> !object.timedOut))
                        .limit(mostObjects)
                        .map(object -> new Status.Known(object.proxy.snapshot(), object.registeredHere))
                        .toList());
    }
}
