package org.fomsmith.runtime.internal.engine;

import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.dispatch.Listeners;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.dispatch.Tags;
import org.fomsmith.runtime.internal.hooks.Hooks;
import org.fomsmith.runtime.internal.interactions.InteractionReceiver;
import org.fomsmith.runtime.internal.interactions.InteractionSender;
import org.fomsmith.runtime.internal.mapping.MappedRti;
import org.fomsmith.runtime.internal.membership.Failures;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.MappedClass;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.objects.Directory;
import org.fomsmith.runtime.internal.objects.RequiredMembers;
import org.fomsmith.runtime.internal.onlook.Onlooker;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Resignations;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.internal.receive.ObjectReports;
import org.fomsmith.runtime.internal.receive.Subscriber;
import org.fomsmith.runtime.internal.regions.Regions;
import org.fomsmith.runtime.internal.saves.FederateSaves;
import org.fomsmith.runtime.internal.saves.ProgramState;
import org.fomsmith.runtime.internal.saves.Saver;
import org.fomsmith.runtime.internal.send.SendingSide;
import org.fomsmith.runtime.internal.status.RecentInteractions;
import org.fomsmith.runtime.internal.status.Status;
import org.fomsmith.runtime.internal.sync.SyncCalls;
import org.fomsmith.runtime.internal.sync.SyncPoints;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.internal.time.StartRule;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.internal.time.TimeDrivers;
import org.fomsmith.runtime.internal.time.TimeSettings;
import org.fomsmith.runtime.internal.time.Timekeeper;
import org.fomsmith.runtime.model.InteractionClass;

/** One federate from joining to leaving. It builds the parts, and gives the public fronts those that they call. */
public final class Engine {
    private final FederateSettings settings;
    private final Federation federation;
    private final Clocks clocks;
    private final TimeDriver time;
    private final Problems problems;
    private final Dispatcher dispatcher;
    private final Timekeeper timekeeper;
    private final ObjectParts objects;
    private final ClassTable<InteractionClass<?>> interactionClasses;
    private final InteractionSender interactionSender;
    private final InteractionReceiver interactionReceiver;
    private final Regions regions;
    private final SyncPoints syncPoints;
    private final Saver saver;
    private final Ticker ticker;
    private final Loops loops;
    private final Inspector inspector;
    private final Listeners<Runnable> sendingTasks;

    private Engine(
            FederateSettings settings, Federation federation, Clocks clocks, TimeDriver time, Problems problems) {
        this.settings = settings;
        this.federation = federation;
        this.clocks = clocks;
        this.time = time;
        this.problems = problems;
        Tags tags = new Tags(settings.fom(), federation);
        dispatcher = new Dispatcher(problems);
        timekeeper = new Timekeeper(settings.time(), time, clocks, dispatcher);
        objects = new ObjectParts(settings, federation, clocks, time, tags, dispatcher, problems);
        interactionClasses = new ClassTable<>(federation, problems, federation.rti()::resolveInteractionClass);
        RecentInteractions recent = new RecentInteractions(clocks::utc, clocks::time);
        interactionSender = new InteractionSender(
                federation,
                interactionClasses,
                tags,
                clocks,
                time,
                problems,
                recent,
                new RequiredMembers(problems, settings.enforcesRequiredMembers()));
        interactionReceiver =
                new InteractionReceiver(federation, interactionClasses, tags, dispatcher, problems, recent);
        regions = new Regions(federation, time, problems, settings.allowsUnfilteredRegions());
        SyncCalls syncCalls = new SyncCalls(
                federation, time, this::sendPending, () -> objects.interests().declareEarly(type -> true), problems);
        syncPoints =
                new SyncPoints(syncCalls, federation.membership().federateName(), settings.syncPoints(), dispatcher);
        Router router = new Router(federation, clocks, time, problems, objects, interactionReceiver, syncPoints);
        sendingTasks = new Listeners<>(dispatcher, "ticks");
        Exchange exchange =
                new Exchange(federation, time, timekeeper, objects, regions, syncCalls, router, sendingTasks);
        RuntimeState state = new RuntimeState(
                settings.time(), exchange, interactionClasses, interactionSender, interactionReceiver, syncPoints);
        saver = new Saver(
                federation,
                clocks,
                new FederateSaves(settings.saveFolder(), federation.membership(), new ProgramState(dispatcher), state),
                dispatcher);
        ticker = new Ticker(exchange, interactionSender, saver, clocks, dispatcher, problems);
        loops = new Loops(federation, clocks, time, timekeeper, ticker);
        saver.waitWith(() -> loops.finishSave(settings.rtiTimeout()));
        inspector = new Inspector(
                settings.fom(),
                ticker.tasks(),
                federation,
                clocks,
                time,
                problems.recent(),
                recent,
                new ObjectReports(objects.directory(), objects.interests()),
                this::declaredClasses);
    }

    /**
     * Joins over an open connection and enables time, or leaves nothing connected.
     *
     * @param creates whether to create the federation if it does not exist
     */
    public static Engine join(
            FederateSettings settings,
            Rti connection,
            Membership membership,
            boolean creates,
            Clocks clocks,
            Problems problems) {
        List<MappedClass> mappings = settings.fom().mappings();
        Rti rti = mappings.isEmpty()
                ? connection
                : new MappedRti(
                        connection,
                        mappings,
                        clocks::validity,
                        (message, cause) -> problems.report(Problem.Kind.UNDECODABLE_VALUE, message, cause));
        Federation federation = Federation.join(rti, membership, creates);
        TimeDriver time = TimeDrivers.create(settings.time(), clocks, federation, problems);
        try {
            rti.setAutomaticResign(settings.resignAction());
            if (!settings.time().startsLater()) {
                time.enable(settings.time().start());
            }
        } catch (RuntimeException e) {
            federation.leave(settings.resignAction(), new Failures(e));
            throw e;
        }
        return new Engine(settings, federation, clocks, time, problems);
    }

    public TimeSettings timeSettings() {
        return settings.time();
    }

    /** Takes a federate that has joined without logical time into it. What it has set so far goes out first, without a timestamp. */
    public void enableTime(StartRule rule) {
        federation.awaitEndOfSave();
        if (!time.isDormant()) {
            throw new IllegalStateException(TimeDriver.NOT_DORMANT);
        }
        sendPending();
        time.enable(rule);
        objects.redateIfStarted();
    }

    public Federation federation() {
        return federation;
    }

    public Clocks clocks() {
        return clocks;
    }

    public TimeDriver time() {
        return time;
    }

    public Timekeeper timekeeper() {
        return timekeeper;
    }

    public Dispatcher dispatcher() {
        return dispatcher;
    }

    public Directory directory() {
        return objects.directory();
    }

    public Subscriber subscriber() {
        return objects.subscriber();
    }

    public SendingSide sending() {
        return objects.sending();
    }

    public InteractionSender interactionSender() {
        return interactionSender;
    }

    public InteractionReceiver interactionReceiver() {
        return interactionReceiver;
    }

    public Regions regions() {
        return regions;
    }

    public SyncPoints syncPoints() {
        return syncPoints;
    }

    public Saver saver() {
        return saver;
    }

    public Ticker ticker() {
        return ticker;
    }

    public Loops loops() {
        return loops;
    }

    public PeerWaits peerWaits() {
        return new PeerWaits(federation, loops);
    }

    public Onlooker onlooker() {
        return new Onlooking(inspector, federation, clocks, objects, dispatcher, problems);
    }

    public Hooks hooks() {
        return new FederateHooks(settings.fom(), clocks, time, objects, sendingTasks, dispatcher);
    }

    private List<Status.Declared> declaredClasses() {
        Stream<Status.Declared> interactions = interactionClasses.all().stream()
                .map(entry -> new Status.Declared(
                        entry.type().name(),
                        interactionSender.isPublished(entry),
                        interactionReceiver.isSubscribed(entry),
                        entry.meter().read()));
        return Stream.concat(objects.status(), interactions).toList();
    }

    /** Takes every step of leaving, and then throws the first failure. */
    public void close() {
        if (!ticker.tasks().close()) {
            return;
        }
        // An interrupt would cut the waits of leaving short, and some RTIs would swallow it.
        boolean interrupted = Thread.interrupted();
        try {
            leave();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void leave() {
        Failures failures = new Failures();
        try {
            ticker.tasks().runPending(dispatcher);
            failures.attempt(this::sendLast);
        } finally {
            dispatcher.stop();
            federation.leave(settings.resignAction(), failures);
        }
        problems.reportNoted();
        failures.rethrowUnlessLost();
    }

    private void sendLast() {
        federation.checkJoined();
        if (federation.isHeld()) {
            ticker.attendToSave();
        }
        if (federation.isHeld()) {
            // The RTI takes nothing now, and resigning makes the save or the restore fail.
            return;
        }
        time.forceStart();
        sendPending();
        if (Resignations.deletesObjects(settings.resignAction()) && time.isRegulating()) {
            sending().publisher().deleteAllInTimeOrder();
        }
    }

    private void sendPending() {
        interactionSender.sendDue();
        sending().sender().sendPending();
    }
}
