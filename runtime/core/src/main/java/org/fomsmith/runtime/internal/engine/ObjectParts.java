package org.fomsmith.runtime.internal.engine;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.dispatch.Tags;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.LivenessSettings;
import org.fomsmith.runtime.internal.model.PerClass;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.objects.Directory;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.objects.RequiredMembers;
import org.fomsmith.runtime.internal.ownership.Ownership;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.SavedHandles;
import org.fomsmith.runtime.internal.receive.Discoveries;
import org.fomsmith.runtime.internal.receive.Interests;
import org.fomsmith.runtime.internal.receive.MotionReceiver;
import org.fomsmith.runtime.internal.receive.Reflector;
import org.fomsmith.runtime.internal.receive.Requests;
import org.fomsmith.runtime.internal.receive.Retries;
import org.fomsmith.runtime.internal.receive.SavedViews;
import org.fomsmith.runtime.internal.receive.Subscriber;
import org.fomsmith.runtime.internal.receive.Watchdog;
import org.fomsmith.runtime.internal.send.HandOvers;
import org.fomsmith.runtime.internal.send.LostValues;
import org.fomsmith.runtime.internal.send.MotionSender;
import org.fomsmith.runtime.internal.send.Offers;
import org.fomsmith.runtime.internal.send.Outboxes;
import org.fomsmith.runtime.internal.send.Publisher;
import org.fomsmith.runtime.internal.send.SavedShares;
import org.fomsmith.runtime.internal.send.Sender;
import org.fomsmith.runtime.internal.send.SendingSide;
import org.fomsmith.runtime.internal.send.Transmitter;
import org.fomsmith.runtime.internal.status.Status;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.model.ObjectClass;

/** Builds the parts that send, receive and own objects, each with the collaborators that it uses. */
final class ObjectParts {
    private final ClassTable<ObjectClass<?, ?>> classes;
    private final Directory directory;
    private final Interests interests;
    private final Requests requests;
    private final Retries retries;
    private final Watchdog watchdog;
    private final Discoveries discoveries;
    private final Reflector reflector;
    private final Subscriber subscriber;
    private final Ownership ownership;
    private final Outboxes outboxes;
    private final SendingSide sending;
    private final Problems problems;
    private final TimeDriver time;
    private final MotionReceiver motions;

    /** Whether motions are dated by a clock that has not started, as the federate has joined without logical time. */
    private boolean datedBeforeStart;

    ObjectParts(
            FederateSettings settings,
            Federation federation,
            Clocks clocks,
            TimeDriver time,
            Tags tags,
            Dispatcher dispatcher,
            Problems problems) {
        this.problems = problems;
        this.time = time;
        this.datedBeforeStart = time.isDormant();
        PerClass<LivenessSettings> liveness = settings.liveness();
        classes = new ClassTable<>(federation, problems, federation.rti()::resolveObjectClass);
        directory = new Directory(clocks, settings.deadReckoning());
        ownership = new Ownership(federation, problems);

        LostValues lost = new LostValues(problems);
        Transmitter transmitter = new Transmitter(
                federation,
                tags,
                clocks,
                time,
                lost,
                new RequiredMembers(problems, settings.enforcesRequiredMembers()));
        Sender sender = new Sender(
                transmitter, new MotionSender(settings.fom(), clocks, time, lost), lost, clocks, time, liveness);
        outboxes = new Outboxes(sender, ownership);

        interests = new Interests(federation, classes, problems, liveness);
        requests = new Requests(federation, clocks, interests, outboxes, problems, liveness);
        retries = new Retries(time, interests, requests, liveness);
        watchdog = new Watchdog(clocks, interests, requests, liveness);
        discoveries = new Discoveries(federation, classes, directory, interests, outboxes, requests, retries, watchdog);
        motions = new MotionReceiver(clocks, time, requests, problems);
        reflector = new Reflector(interests, outboxes, discoveries, watchdog, requests, motions, tags, problems);
        subscriber = new Subscriber(federation, classes, directory, interests, dispatcher);

        Offers offers = new Offers(federation, classes, subscriber, dispatcher);
        sending = new SendingSide(
                federation,
                offers,
                new Publisher(federation, directory, offers, outboxes, sender, transmitter, discoveries),
                sender,
                new HandOvers(ownership, offers, sender, watchdog, requests, discoveries),
                new SavedShares(classes, offers, outboxes, sender, ownership));
    }

    ClassTable<ObjectClass<?, ?>> classes() {
        return classes;
    }

    Directory directory() {
        return directory;
    }

    Subscriber subscriber() {
        return subscriber;
    }

    SendingSide sending() {
        return sending;
    }

    Outboxes outboxes() {
        return outboxes;
    }

    Interests interests() {
        return interests;
    }

    Requests requests() {
        return requests;
    }

    Discoveries discoveries() {
        return discoveries;
    }

    Reflector reflector() {
        return reflector;
    }

    void onNotice(Callback.Notice notice) {
        switch (notice.kind()) {
            case IN_SCOPE -> discoveries.onInScope(notice);
            case OFFERED ->
                directory
                        .find(notice.object())
                        .ifPresent(object -> sending.offers().tellOffered(object, notice.attributes(), notice.tag()));
            default -> outboxes.onNotice(notice);
        }
    }

    /** A clock that starts later jumps to its start. The objects must not move on by that jump. */
    void redateIfStarted() {
        if (datedBeforeStart && !time.isDormant() && time.isStarted()) {
            datedBeforeStart = false;
            directory.all().forEach(motions::redate);
        }
    }

    /** The end of a tick: tells holders of changes of ownership, and asks for what is missing or silent. */
    void finishTick() {
        ownership.tellHolders();
        sending.offers().finishClosing(problems);
        retries.runDue();
        watchdog.runDue();
        if (sending.federation().isJoined()) {
            requests.send();
        }
    }

    /** The regions must have been written. */
    void save(SaveOutput out, SavedHandles handles) {
        out.writeBoolean(datedBeforeStart);
        directory.save(out, handles);
        sending.shares().save(out);
        views().save(out);
    }

    /** The result is the calls that tell the listeners what has changed. */
    List<Runnable> restore(SaveInput in, SavedHandles handles, SaveSummary saved) {
        datedBeforeStart = in.readBoolean();
        reflector.dropDeferred();
        Map<ObjectState, BitSet> changed =
                directory.restore(in, saved.objects(), () -> handles.readObject(in, saved.numbers()));
        sending.shares().restore(in, saved.numbers(), saved.offers());
        return views().restore(in, saved.numbers(), changed);
    }

    private SavedViews views() {
        return new SavedViews(directory, interests, discoveries, requests, retries, watchdog);
    }

    Stream<Status.Declared> status() {
        return classes.all().stream()
                .map(entry -> new Status.Declared(
                        entry.type().name(),
                        sending.offers().isPublished(entry),
                        interests.isSubscribed(entry),
                        entry.meter().read()));
    }
}
