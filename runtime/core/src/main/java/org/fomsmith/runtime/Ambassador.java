package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.fomsmith.runtime.internal.access.Internals;
import org.fomsmith.runtime.internal.engine.Engine;
import org.fomsmith.runtime.internal.hooks.Hooks;
import org.fomsmith.runtime.internal.interactions.InteractionListener;
import org.fomsmith.runtime.internal.interactions.InteractionOffer;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.onlook.Onlooker;
import org.fomsmith.runtime.internal.port.Nanos;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.receive.SubscriptionState;
import org.fomsmith.runtime.internal.send.PublicationState;
import org.fomsmith.runtime.internal.time.StartRule;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.model.Range;
import org.fomsmith.runtime.rti.RtiException;

/**
 * A federate in one federation. It publishes and subscribes, and exchanges data with the RTI whenever it is ticked.
 *
 * <p>An Ambassador, and all that it gives out, belongs to one thread at a time. Other threads hand it work through {@link
 * #execute}. Any number of Ambassadors may share a JVM.
 */
public final class Ambassador implements AutoCloseable, Executor {
    static {
        Internals.register(Onlooker.class, ambassador -> ambassador.engine.onlooker());
        Internals.register(Hooks.class, ambassador -> ambassador.engine.hooks());
        Internals.register(
                Rti.class, ambassador -> ambassador.engine.federation().rti().unmapped());
    }

    private final Engine engine;
    private final Map<String, SyncPoint> points = new HashMap<>();

    Ambassador(Engine engine) {
        this.engine = engine;
    }

    /** Starts to describe a federate on a generated FOM. */
    public static AmbassadorBuilder builder(Fom fom) {
        return new AmbassadorBuilder(fom);
    }

    /** This federate's name in the federation. */
    public String name() {
        return engine.federation().membership().federateName();
    }

    /** Whether it is in the federation: it has not been closed, and no tick has found its connection lost. */
    public boolean isConnected() {
        return engine.federation().isJoined();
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
        return new Publication<>(new PublicationState<>(engine.sending(), objectClass, List.of(attributes)));
    }

    /**
     * Publishes an interaction class.
     *
     * @throws RtiException if the running federation lacks the class
     */
    public <T extends Interaction> InteractionPublication<T> publish(InteractionClass<T> interactionClass) {
        return front(engine.interactionSender().publish(interactionClass, Optional.empty()));
    }

    /**
     * Publishes an interaction class, to send it within a region.
     *
     * @throws IllegalArgumentException if the FOM does not list the region's dimensions for the class
     */
    public <T extends Interaction> InteractionPublication<T> publish(
            InteractionClass<T> interactionClass, Region region) {
        return front(engine.interactionSender().publish(interactionClass, Optional.of(region.state())));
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
        return front(engine.subscriber().subscribe(objectClass, List.of(attributes), Optional.empty()));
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
        return front(engine.subscriber().subscribe(objectClass, List.of(attributes), Optional.of(region.state())));
    }

    /**
     * Calls a listener for each interaction of a class or its subclasses. A class may have many listeners.
     *
     * @throws RtiException if the running federation lacks the class
     */
    public <T extends Interaction> InteractionSubscription subscribe(
            InteractionClass<T> interactionClass, Consumer<? super T> listener) {
        return front(engine.interactionReceiver().subscribe(interactionClass, Optional.empty(), listener));
    }

    /**
     * Calls a listener for the interactions within a region. Listeners of one class share their regions, as subscriptions to objects do.
     *
     * @throws IllegalArgumentException if the FOM does not list the region's dimensions for the class
     */
    public <T extends Interaction> InteractionSubscription subscribe(
            InteractionClass<T> interactionClass, Region region, Consumer<? super T> listener) {
        return front(engine.interactionReceiver().subscribe(interactionClass, Optional.of(region.state()), listener));
    }

    /** Subscribes to an object class that the running federation may lack. If it does, the subscription stays empty. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public final <T extends HlaObject> Subscription<T> subscribeIfDefined(
            ObjectClass<T, ?> objectClass, Attribute<? super T, ?>... attributes) {
        return front(engine.subscriber().subscribeIfDefined(objectClass, List.of(attributes)));
    }

    /** Subscribes to an interaction class that the running federation may lack. If it does, the listener is never called. */
    public <T extends Interaction> InteractionSubscription subscribeIfDefined(
            InteractionClass<T> interactionClass, Consumer<? super T> listener) {
        return front(engine.interactionReceiver().subscribeIfDefined(interactionClass, listener));
    }

    private <T extends HlaObject> Subscription<T> front(SubscriptionState<T> state) {
        return new Subscription<>(engine.subscriber(), state);
    }

    private <T extends Interaction> InteractionPublication<T> front(InteractionOffer offer) {
        return new InteractionPublication<>(engine.interactionSender(), offer);
    }

    private InteractionSubscription front(InteractionListener listener) {
        return new InteractionSubscription(engine.interactionReceiver(), listener);
    }

    /**
     * Makes a region to send or subscribe within, with a range in each of its dimensions.
     *
     * @throws RtiException if the RTI has no regions, unless the builder allows unfiltered ones
     */
    public Region region(Range... ranges) {
        return new Region(engine.regions().create(List.of(ranges)));
    }

    /** The object with an instance name, whether it is this federate's own or one that it has discovered. */
    public Optional<HlaObject> find(String instanceName) {
        return engine.directory().find(instanceName).map(ObjectState::proxy);
    }

    /**
     * The name of the federate that owns an attribute of an object, or "RTI" for a management object. It is empty while the attribute is free.
     * This waits for the RTI's answer, which may be out of date by the time it comes.
     *
     * @param attribute one of the object's class, or {@link Publication#PRIVILEGE_TO_DELETE}
     * @throws IllegalStateException if this federate does not know the object
     * @since 1.1
     */
    public Optional<String> ownerOf(HlaObject object, Attribute<?, ?> attribute) {
        engine.federation().awaitEndOfSave();
        ObjectState known = engine.directory().require(object, "ask who owns");
        int index = AttributeSet.indexIn(known.objectClass(), attribute);
        boolean exists = known.entry().defined().get(index) || attribute.equals(Publication.PRIVILEGE_TO_DELETE);
        return exists ? engine.federation().rti().ownerOf(known.instance(), index) : Optional.empty();
    }

    /** Simulation time in seconds, as of the last tick. Proxies give their motion at this time. */
    public double time() {
        return engine.clocks().time();
    }

    /**
     * As {@link #time()}, to the nanosecond.
     *
     * @since 1.1
     */
    public Duration exactTime() {
        return engine.time().exactTime();
    }

    /** The logical timestamp in seconds that what is sent now would get. It is empty where the time policy stamps nothing, or cannot tell yet. */
    public OptionalDouble nextTimestamp() {
        long stamp = nextStamp();
        return stamp == TimePort.NONE ? OptionalDouble.empty() : OptionalDouble.of(Nanos.toSeconds(stamp));
    }

    /**
     * As {@link #nextTimestamp()}, to the nanosecond.
     *
     * @since 1.1
     */
    public Optional<Duration> exactNextTimestamp() {
        return Optional.of(nextStamp()).filter(stamp -> stamp != TimePort.NONE).map(Duration::ofNanos);
    }

    private long nextStamp() {
        return engine.time().canStamp() ? engine.time().stamp() : TimePort.NONE;
    }

    /**
     * Enters logical time, for a policy {@link TimePolicy#withLaterStart()}. The clock starts at the federation's time, or at the policy's own
     * start time if it has one.
     *
     * @throws IllegalStateException if time is enabled already
     * @since 1.1
     */
    public void enableTime() {
        engine.enableTime(engine.timeSettings().start());
    }

    /**
     * As {@link #enableTime()}, at a stated time such as zero.
     *
     * @throws IllegalArgumentException if that is no multiple of dtFed
     * @since 1.1
     */
    public void enableTimeAt(Duration time) {
        engine.enableTime(StartRule.at(time, engine.timeSettings().clock()));
    }

    /**
     * As {@link #enableTime()}, at the next multiple of a step above GALT, as a late joiner of SpaceFOM must.
     *
     * @throws IllegalArgumentException if the step is no multiple of dtFed
     * @since 1.1
     */
    public void enableTimeAtNextMultipleOf(Duration step) {
        engine.enableTime(StartRule.aboveGalt(step, engine.timeSettings().clock()));
    }

    /** How many seconds the last tick moved {@link #time()} on. It is zero while the clock is held or paused. */
    public double dt() {
        return engine.clocks().dt();
    }

    /**
     * Calls a listener with {@link #dt()} in each tick that moves the clock. A model that steps here has reached the new time before the
     * messages of that time are delivered.
     */
    public ListenerRegistration onStep(DoubleConsumer listener) {
        return engine.ticker().onStep(listener);
    }

    /**
     * Runs a task when the clock reaches a time, after that time's step and messages. A clock that takes steps cuts one to land on it,
     * at the nearest unit of time. A task for a time that has come runs before the clock moves again.
     *
     * @throws IllegalArgumentException if the time is not a number
     */
    public void at(double time, Runnable task) {
        if (Double.isNaN(time)) {
            throw new IllegalArgumentException("The time is not a number");
        }
        requireNonNull(task, "task");
        engine.timekeeper().at(time, task);
    }

    /**
     * As {@link #at(double, Runnable)}, for an exact time. Tasks of one time run in the order in which they were given.
     *
     * @return what can cancel it
     * @throws IllegalArgumentException if the time is more than 4e9 seconds from zero
     * @since 1.1
     */
    public ScheduledTask at(Duration time, Runnable task) {
        return new ScheduledTask(engine.timekeeper(), engine.timekeeper().at(time, requireNonNull(task, "task")));
    }

    /** Stops simulation time. Ticks go on exchanging data, but nothing moves and nothing times out. A regulator holds the federation too. */
    public void pause() {
        engine.clocks().setPaused(true);
    }

    /** Whether {@link #pause} has stopped the clock. A clock that the federation holds is not paused. */
    public boolean isPaused() {
        return engine.clocks().isPaused();
    }

    /** Lets simulation time go on from where it was paused. */
    public void resume() {
        engine.clocks().setPaused(false);
    }

    /**
     * The tag, timestamp and sender of the message that a listener is being called for.
     *
     * @throws IllegalStateException if no listener of a subscription or publication is running, as in {@link #onStep} or a task
     */
    public Message currentMessage() {
        return new Message(engine.dispatcher().currentMessage(), engine.clocks().utc());
    }

    /**
     * Runs the tasks of other threads, sends what has changed, takes what has arrived, advances the clock and calls the listeners. It does not
     * wait. A listener may call anything but the methods that tick. Once the connection is lost, a tick only runs the tasks.
     */
    public void tick() {
        engine.ticker().tick();
    }

    /**
     * Ticks at a pace for as long as a condition holds, and rests while the clock is held. It also returns when the Ambassador is closed or
     * the thread is interrupted.
     *
     * @throws RtiException if the connection is lost
     */
    public void run(Pace pace, BooleanSupplier running) {
        engine.loops().run(requireNonNull(pace, "pace").speed(), running);
    }

    /**
     * As {@link #run}, until the clock shows exactly a time in seconds, and that time's step, messages and tasks have had their turn. If the
     * time has come already, it returns at once.
     *
     * @throws IllegalArgumentException if the time is not a number within 4e9 seconds of zero
     * @since 1.1
     */
    public void runUntil(double time, Pace pace) {
        if (!(Math.abs(time) <= Nanos.toSeconds(Nanos.END))) {
            throw new IllegalArgumentException("A time must be within 4e9 seconds of zero, but is " + time);
        }
        runUntil(Duration.ofNanos(Nanos.of(time)), pace);
    }

    /**
     * As {@link #runUntil(double, Pace)}, for an exact time.
     *
     * @since 1.1
     */
    public void runUntil(Duration time, Pace pace) {
        engine.loops()
                .runUntil(Nanos.exactly(time), requireNonNull(pace, "pace").speed());
    }

    /**
     * Ticks, with a clock in logical time held, until a condition holds.
     *
     * @param what completes "waited for" in the message of a timeout, such as "the root frame"
     * @throws RtiException when the timeout is up
     * @since 1.1
     */
    public void await(Duration timeout, String what, BooleanSupplier condition) {
        Optional<String> missing = Optional.of(requireNonNull(what, "what"));
        requireNonNull(condition, "condition");
        engine.loops().await(timeout, () -> condition.getAsBoolean() ? Optional.empty() : missing);
    }

    /**
     * The names of the other federates, sorted. Some RTIs have to be asked first, and tell after a few ticks.
     *
     * @throws RtiException if the RTI has no management objects (MOM), and so cannot tell. The first call may wait 2 seconds to find that out
     */
    public List<String> peers() {
        engine.federation().awaitEndOfSave();
        engine.federation().rti().peers().checkCanList();
        return engine.federation().peerNames();
    }

    /**
     * Ticks, with a stepped clock held, until the named federates have joined.
     *
     * @throws RtiException when the timeout is up, with the names of those that are missing
     */
    public void awaitPeers(Duration timeout, String... names) {
        engine.peerWaits().awaitJoined(timeout, List.of(names));
    }

    /**
     * Ticks, with a stepped clock held, until the named federates regulate time. Many federates enable that only after the start-up point, and
     * a clock that does not wait for them runs ahead.
     *
     * @throws RtiException when the timeout is up, with the names of those that are missing, or if the RTI cannot tell who regulates
     * @since 1.1
     */
    public void awaitRegulators(Duration timeout, String... names) {
        engine.peerWaits().awaitRegulating(timeout, List.of(names));
    }

    /**
     * As {@link #awaitRegulators(Duration, String...)}, for at least so many other federates. Every RTI can tell whether there is one.
     *
     * @since 1.1
     */
    public void awaitRegulators(Duration timeout, int count) {
        engine.peerWaits().awaitRegulating(timeout, count);
    }

    /**
     * Ticks, with a stepped clock held, until the named objects are known. Their classes must be subscribed to. They may have no values yet, and be held back by {@link Subscription#require}.
     *
     * @throws RtiException when the timeout is up, with the names of those that are missing
     */
    public void awaitObjects(Duration timeout, String... names) {
        engine.loops()
                .awaitAll(
                        timeout,
                        "objects",
                        List.of(names),
                        object -> engine.directory().find(object).isPresent());
    }

    /**
     * One of the points that {@link AmbassadorBuilder#syncPoints} lists, or that {@link #addSyncPoint} has added.
     *
     * @throws IllegalArgumentException if it is not listed
     */
    public SyncPoint syncPoint(String label) {
        return points.computeIfAbsent(
                label, listed -> new SyncPoint(engine.syncPoints().get(listed), engine.loops()));
    }

    /**
     * Lists a point after joining, so that it is no longer achieved automatically. A listener of {@link #onAnnouncement} can still do that for
     * the point that it is told of.
     *
     * @since 1.1
     */
    public SyncPoint addSyncPoint(String label) {
        engine.syncPoints().add(label);
        return syncPoint(label);
    }

    /**
     * Calls a listener with the label of each synchronization point that is announced, listed or not.
     *
     * @since 1.1
     */
    public ListenerRegistration onAnnouncement(Consumer<? super String> listener) {
        return engine.syncPoints().announcements().add(listener);
    }

    /**
     * Calls a listener with the label of each synchronization point that all its members have achieved.
     *
     * @since 1.1
     */
    public ListenerRegistration onSynchronization(Consumer<? super String> listener) {
        return engine.syncPoints().synchronizations().add(listener);
    }

    /**
     * Saving and restoring the federation, with this program's own state.
     *
     * @since 1.1
     */
    public Saves saves() {
        return new Saves(engine.saver(), engine.loops());
    }

    /**
     * Runs a task on the Ambassador's thread, at the start of the next tick or as it closes. Any thread may call this.
     *
     * @throws RejectedExecutionException if the Ambassador is closed, or so many tasks wait that they would fill an eighth of the heap
     */
    @Override
    public void execute(Runnable task) {
        engine.ticker().tasks().add(requireNonNull(task, "task"));
    }

    /**
     * Sends what has changed, resigns, destroys the federation if this was its last member, and disconnects. Every step is
     * taken even if an earlier one fails. Proxies stay readable, and closing again does nothing.
     *
     * @throws RtiException the first failure, once all steps have been taken, unless that is the loss of the connection
     */
    @Override
    public void close() {
        engine.close();
    }
}
