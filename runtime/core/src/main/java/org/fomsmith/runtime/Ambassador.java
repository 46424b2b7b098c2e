package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.fomsmith.runtime.internal.interactions.InteractionReceiver;
import org.fomsmith.runtime.internal.interactions.InteractionSender;
import org.fomsmith.runtime.internal.membership.Failures;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.Resignations;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.regions.Regions;
import org.fomsmith.runtime.internal.status.Inspection;
import org.fomsmith.runtime.internal.sync.SyncCalls;
import org.fomsmith.runtime.internal.sync.SyncPoints;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.model.Range;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;

/**
 * A federate in one federation. It publishes and subscribes, and exchanges data with the RTI whenever it is ticked.
 *
 * <p>An Ambassador, and all that it gives out, belongs to one thread at a time. Other threads hand it work through {@link
 * #execute}. Any number of Ambassadors may share a JVM.
 */
public final class Ambassador implements AutoCloseable, Executor {
    private final Session session;
    private final ResignAction resignAction;
    private final Directory directory = new Directory();
    private final Publisher publisher;
    private final Reflector reflector;
    private final InteractionSender interactionSender;
    private final InteractionReceiver interactionReceiver;
    private final Map<String, SyncPoint> points = new HashMap<>();
    private final Regions regions;
    private final SyncPoints syncPoints;
    private final Ticker ticker;
    private final Loops loops;
    private final Inspector inspector;

    Ambassador(Session session, ResignAction resignAction, Set<String> syncLabels, boolean allowsUnfilteredRegions) {
        this.session = session;
        this.resignAction = resignAction;
        ClassTable<ObjectClass<?, ?>> objectClasses =
                new ClassTable<>(session.federation(), session.problems(), session.rti()::resolveObjectClass);
        this.reflector = new Reflector(session, objectClasses, directory);
        this.publisher = new Publisher(session, objectClasses, directory, reflector);
        ClassTable<InteractionClass<?>> interactionClasses =
                new ClassTable<>(session.federation(), session.problems(), session.rti()::resolveInteractionClass);
        this.interactionSender = new InteractionSender(
                session.federation(), interactionClasses, session.tags(), session.clocks(), session.time());
        this.interactionReceiver = new InteractionReceiver(
                session.federation(), interactionClasses, session.tags(), session.dispatcher(), session.problems());
        this.regions = new Regions(session.federation(), allowsUnfilteredRegions);
        this.syncPoints = new SyncPoints(new SyncCalls(session.federation()), syncLabels);
        this.ticker = new Ticker(
                session,
                reflector,
                publisher,
                regions,
                interactionSender,
                new Router(session, reflector, publisher, interactionReceiver, syncPoints));
        this.loops = new Loops(session, ticker);
        this.inspector = new Inspector(
                session,
                objectClasses,
                publisher,
                reflector,
                interactionClasses,
                interactionSender,
                interactionReceiver);
    }

    /** Starts to describe a federate on a generated FOM. */
    public static AmbassadorBuilder builder(Fom fom) {
        return new AmbassadorBuilder(fom);
    }

    /** This federate's name in the federation. */
    public String name() {
        return session.federation().membership().federateName();
    }

    /** Whether it is in the federation: it has not been closed, and no tick has found its connection lost. */
    public boolean isConnected() {
        return session.federation().isJoined();
    }

    /**
     * Publishes an object class, with the given attributes or else all.
     *
     * @throws RtiException if the running federation lacks the class
     */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public final <T extends HlaObject, U extends ObjectUpdater> Publication<U> publish(
            ObjectClass<T, U> objectClass, Attribute<? super T, ?>... attributes) {
        return publisher.publish(objectClass, List.of(attributes));
    }

    /**
     * Publishes an interaction class.
     *
     * @throws RtiException if the running federation lacks the class
     */
    public <T extends Interaction> InteractionPublication<T> publish(InteractionClass<T> interactionClass) {
        return new InteractionPublication<>(
                interactionSender, interactionSender.publish(interactionClass, Optional.empty()));
    }

    /**
     * Publishes an interaction class, to send it within a region.
     *
     * @throws IllegalArgumentException if the FOM does not list the region's dimensions for the class
     */
    public <T extends Interaction> InteractionPublication<T> publish(
            InteractionClass<T> interactionClass, Region region) {
        return new InteractionPublication<>(
                interactionSender, interactionSender.publish(interactionClass, Optional.of(region.state())));
    }

    /**
     * Subscribes to an object class, with the given attributes or else all. An object is discovered as the most specific
     * class that is subscribed to at that time, and keeps that class.
     *
     * @throws RtiException if the running federation lacks the class
     */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public final <T extends HlaObject> Subscription<T> subscribe(
            ObjectClass<T, ?> objectClass, Attribute<? super T, ?>... attributes) {
        return reflector.subscribe(objectClass, List.of(attributes), Optional.empty(), false);
    }

    /**
     * Subscribes to the objects within a region. Subscriptions to one class share what the RTI delivers, so each gets what is in any of
     * their regions, and everything if one has none.
     *
     * @throws IllegalArgumentException if the FOM lists the region's dimensions for none of the attributes
     */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public final <T extends HlaObject> Subscription<T> subscribe(
            ObjectClass<T, ?> objectClass, Region region, Attribute<? super T, ?>... attributes) {
        return reflector.subscribe(objectClass, List.of(attributes), Optional.of(region.state()), false);
    }

    /**
     * Calls a listener for each interaction of a class or its subclasses. A class may have many listeners.
     *
     * @throws RtiException if the running federation lacks the class
     */
    public <T extends Interaction> InteractionSubscription subscribe(
            InteractionClass<T> interactionClass, Consumer<? super T> listener) {
        return new InteractionSubscription(
                interactionReceiver, interactionReceiver.subscribe(interactionClass, Optional.empty(), listener));
    }

    /**
     * Calls a listener for the interactions within a region. Listeners of one class share their regions, as subscriptions to objects do.
     *
     * @throws IllegalArgumentException if the FOM does not list the region's dimensions for the class
     */
    public <T extends Interaction> InteractionSubscription subscribe(
            InteractionClass<T> interactionClass, Region region, Consumer<? super T> listener) {
        return new InteractionSubscription(
                interactionReceiver,
                interactionReceiver.subscribe(interactionClass, Optional.of(region.state()), listener));
    }

    /** Subscribes to an object class that the running federation may lack. If it does, the subscription stays empty. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public final <T extends HlaObject> Subscription<T> subscribeIfDefined(
            ObjectClass<T, ?> objectClass, Attribute<? super T, ?>... attributes) {
        return reflector.subscribe(objectClass, List.of(attributes), Optional.empty(), true);
    }

    /** Subscribes to an interaction class that the running federation may lack. If it does, the listener is never called. */
    public <T extends Interaction> InteractionSubscription subscribeIfDefined(
            InteractionClass<T> interactionClass, Consumer<? super T> listener) {
        return new InteractionSubscription(
                interactionReceiver, interactionReceiver.subscribeIfDefined(interactionClass, listener));
    }

    /**
     * Makes a region to send or subscribe within, with a range in each of its dimensions.
     *
     * @throws RtiException if the RTI has no regions, unless the builder allows unfiltered ones
     */
    public Region region(Range... ranges) {
        return new Region(regions.create(List.of(ranges)));
    }

    /** The object with an instance name, whether it is this federate's own or one that it has discovered. */
    public Optional<HlaObject> find(String instanceName) {
        return directory.find(instanceName).map(object -> object.proxy);
    }

    /** Simulation time in seconds, as of the last tick. Proxies give their motion at this time. */
    public double time() {
        return session.clocks().time();
    }

    /** The logical timestamp in seconds that what is sent now would get. It is empty where the time policy stamps nothing, or has not started. */
    public OptionalDouble nextTimestamp() {
        long stamp = session.time().isStarted() ? session.time().stamp() : TimePort.NONE;
        return stamp == TimePort.NONE ? OptionalDouble.empty() : OptionalDouble.of(Nanos.toSeconds(stamp));
    }

    /** How many seconds the last tick moved {@link #time()} on. It is zero while the clock is held or paused. */
    public double dt() {
        return session.clocks().dt();
    }

    /**
     * Calls a listener with {@link #dt()} in each tick that moves the clock. A model that steps here has reached the new time before the
     * messages of that time are delivered.
     */
    public ListenerRegistration onStep(DoubleConsumer listener) {
        return ticker.steps.add(listener);
    }

    /**
     * Runs a task when the clock reaches a time, after that time's step and messages. A clock that takes steps cuts one to land on it.
     *
     * @throws IllegalArgumentException if the time is not a number
     */
    public void at(double time, Runnable task) {
        if (Double.isNaN(time)) {
            throw new IllegalArgumentException("The time is not a number");
        }
        requireNonNull(task, "task");
        session.timekeeper().at(time, task);
    }

    /** Stops simulation time. Ticks go on exchanging data, but nothing moves and nothing times out. A regulator holds the federation too. */
    public void pause() {
        session.clocks().setPaused(true);
    }

    /** Whether {@link #pause} has stopped the clock. A clock that the federation holds is not paused. */
    public boolean isPaused() {
        return session.clocks().isPaused();
    }

    /** Lets simulation time go on from where it was paused. */
    public void resume() {
        session.clocks().setPaused(false);
    }

    /**
     * The tag, timestamp and sender of the message that a listener is being called for.
     *
     * @throws IllegalStateException if no listener of a subscription or publication is running, as in {@link #onStep} or a task
     */
    public Message currentMessage() {
        return new Message(session.dispatcher().currentMessage());
    }

    /**
     * Runs the tasks of other threads, sends what has changed, takes what has arrived, advances the clock and calls the listeners. It does not
     * wait. A listener may call anything but the methods that tick. Once the connection is lost, a tick only runs the tasks.
     */
    public void tick() {
        ticker.tick();
    }

    /**
     * Ticks at a pace for as long as a condition holds, and rests while the clock is held. It also returns when the Ambassador is closed or
     * the thread is interrupted.
     *
     * @throws RtiException if the connection is lost
     */
    public void run(Pace pace, BooleanSupplier running) {
        loops.run(requireNonNull(pace, "pace"), running);
    }

    /** The names of the other federates, sorted. Some RTIs have to be asked first, and tell after a few ticks. */
    public List<String> peers() {
        return session.federation().peerNames();
    }

    /**
     * Ticks, with a stepped clock held, until the named federates have joined.
     *
     * @throws RtiException when the timeout is up, with the names of those that are missing
     */
    public void awaitPeers(Duration timeout, String... names) {
        loops.awaitAll(timeout, "federates", List.of(names), peer -> peer.equals(name()) || peers().contains(peer));
    }

    /**
     * Ticks, with a stepped clock held, until the named objects are known. Their classes must be subscribed to. They may have no values yet, and be held back by {@link Subscription#require}.
     *
     * @throws RtiException when the timeout is up, with the names of those that are missing
     */
    public void awaitObjects(Duration timeout, String... names) {
        loops.awaitAll(
                timeout,
                "objects",
                List.of(names),
                object -> directory.find(object).isPresent());
    }

    /**
     * One of the points that {@link AmbassadorBuilder#syncPoints} lists.
     *
     * @throws IllegalArgumentException if it is not listed
     */
    public SyncPoint syncPoint(String label) {
        return points.computeIfAbsent(label, listed -> new SyncPoint(syncPoints.get(listed), loops));
    }

    /**
     * Runs a task on the Ambassador's thread, at the start of the next tick or as it closes. Any thread may call this.
     *
     * @throws RejectedExecutionException if the Ambassador is closed, or so many tasks wait that they would fill an eighth of the heap
     */
    @Override
    public void execute(Runnable task) {
        ticker.tasks.add(
                task instanceof Inspection inspection
                        ? () -> inspector.answer(inspection)
                        : requireNonNull(task, "task"));
    }

    /**
     * Sends what has changed, resigns, destroys the federation if this was its last member, and disconnects. Every step is
     * taken even if an earlier one fails. Proxies stay readable, and closing again does nothing.
     *
     * @throws RtiException the first failure, once all steps have been taken, unless that is the loss of the connection
     */
    @Override
    public void close() {
        if (!ticker.tasks.close()) {
            return;
        }
        Failures failures = new Failures();
        try {
            ticker.tasks.runPending(session.dispatcher());
            failures.attempt(this::sendLast);
        } finally {
            session.dispatcher().stop();
            session.federation().leave(resignAction, failures);
        }
        failures.rethrowUnlessLost();
    }

    private void sendLast() {
        session.federation().checkJoined();
        session.time().forceStart();
        interactionSender.sendDue();
        publisher.sender.sendPending();
        if (Resignations.deletesObjects(resignAction) && session.time().isRegulating()) {
            publisher.deleteAllInTimeOrder();
        }
    }
}
