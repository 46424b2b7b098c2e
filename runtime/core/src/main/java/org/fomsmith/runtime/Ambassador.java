package org.fomsmith.runtime;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.rti.ResignAction;

/**
 * A federate in one federation. It publishes and subscribes, and exchanges data with the RTI whenever it is ticked.
 *
 * <p>An Ambassador, and all that it gives out, belongs to one thread at a time. Other threads hand it work through {@link
 * #execute}. Any number of Ambassadors may share a JVM.
 */
public final class Ambassador implements AutoCloseable, Executor {
    private final Federation federation;
    private final Dispatcher dispatcher;
    private final Clocks clocks;
    private final ResignAction resignAction;
    private final Directory directory = new Directory();
    private final Publisher publisher;
    private final Reflector reflector;
    private final Interactions interactions;
    private final Tasks tasks = new Tasks();
    private final Queue<Callback> callbacks = new ArrayDeque<>();
    private boolean ticking;

    Ambassador(Session session, ResignAction resignAction) {
        this.federation = session.federation();
        this.dispatcher = session.dispatcher();
        this.resignAction = resignAction;
        ClassTable<ObjectClass<?, ?>> objectClasses =
                new ClassTable<>(federation, dispatcher, session.rti()::resolveObjectClass);
        this.clocks = session.clocks();
        this.reflector = new Reflector(session, objectClasses, directory);
        this.publisher = new Publisher(session, objectClasses, directory, reflector);
        this.interactions = new Interactions(session);
    }

    /** Starts to describe a federate on a generated FOM. */
    public static AmbassadorBuilder builder(Fom fom) {
        return new AmbassadorBuilder(fom);
    }

    /** This federate's name in the federation. */
    public String name() {
        return federation.membership().federateName();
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
        return interactions.publish(interactionClass);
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
        return reflector.subscribe(objectClass, List.of(attributes), false);
    }

    /**
     * Calls a listener for each interaction of a class or its subclasses. A class may have many listeners.
     *
     * @throws RtiException if the running federation lacks the class
     */
    public <T extends Interaction> InteractionSubscription subscribe(
            InteractionClass<T> interactionClass, Consumer<? super T> listener) {
        return interactions.subscribe(interactionClass, listener, false);
    }

    /** Subscribes to an object class that the running federation may lack. If it does, the subscription stays empty. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public final <T extends HlaObject> Subscription<T> subscribeIfDefined(
            ObjectClass<T, ?> objectClass, Attribute<? super T, ?>... attributes) {
        return reflector.subscribe(objectClass, List.of(attributes), true);
    }

    /** Subscribes to an interaction class that the running federation may lack. If it does, the listener is never called. */
    public <T extends Interaction> InteractionSubscription subscribeIfDefined(
            InteractionClass<T> interactionClass, Consumer<? super T> listener) {
        return interactions.subscribe(interactionClass, listener, true);
    }

    /** The object with an instance name, whether it is this federate's own or one that it has discovered. */
    public Optional<HlaObject> find(String instanceName) {
        return directory.find(instanceName).map(object -> object.proxy);
    }

    /** Simulation time in seconds, as of the last tick. Proxies give their motion at this time. */
    public double time() {
        return clocks.time();
    }

    /** Stops simulation time. Ticks go on exchanging data, but nothing moves and nothing times out. */
    public void pause() {
        clocks.setPaused(true);
    }

    /** Lets simulation time go on from where it was paused. */
    public void resume() {
        clocks.setPaused(false);
    }

    /**
     * The tag, timestamp and sender of the message that a listener is being called for.
     *
     * @throws IllegalStateException if it is called from anywhere but a listener
     */
    public Message currentMessage() {
        return dispatcher.currentMessage();
    }

    /**
     * Runs the tasks of other threads, advances the clock, sends what has changed, takes what has arrived and calls the listeners. It does not
     * wait. A listener may call anything but this method.
     */
    public void tick() {
        federation.checkJoined();
        if (ticking) {
            throw new IllegalStateException(
                    "tick() cannot be called from a listener or a task, which run inside a tick");
        }
        ticking = true;
        try {
            tasks.runPending(dispatcher);
            clocks.step();
            // Any step that calls the user's code may close this Ambassador.
            if (federation.isJoined()) {
                publisher.sender.sendPending();
                reflector.declare();
            }
            if (federation.isJoined()) {
                federation.rti().poll(callbacks);
            }
            while (federation.isJoined() && !callbacks.isEmpty()) {
                deliver(callbacks.remove());
            }
            if (federation.isJoined()) {
                publisher.ownership.deliverLocal();
                reflector.watchdog.tick();
            }
        } finally {
            ticking = false;
        }
    }

    private void deliver(Callback callback) {
        if (callback instanceof Callback.Reflected update) {
            reflector.reflect(update);
        } else if (callback instanceof Callback.Received interaction) {
            interactions.receive(interaction);
        } else if (callback instanceof Callback.Discovered discovery) {
            reflector.discover(discovery);
        } else if (callback instanceof Callback.Removed removal) {
            reflector.remove(removal);
        } else if (callback instanceof Callback.Notice notice) {
            deliver(notice);
        }
    }

    private void deliver(Callback.Notice notice) {
        ObjectState object = directory.get(notice.object());
        if (object != null) {
            switch (notice.kind()) {
                case UPDATE_REQUESTED -> publisher.sender.answer(object, notice.attributes());
                case RELEASE_REQUESTED -> publisher.ownership.releaseRequested(object, notice.attributes());
                case ACQUIRED -> publisher.ownership.acquired(object, notice.attributes());
            }
        }
    }

    /**
     * Runs a task on the Ambassador's thread, at the start of the next tick or as it closes. Any thread may call this.
     *
     * @throws RejectedExecutionException if the Ambassador is closed
     */
    @Override
    public void execute(Runnable task) {
        tasks.add(task);
    }

    /**
     * Sends what has changed, resigns, destroys the federation if this was its last member, and disconnects. Every step is
     * taken even if an earlier one fails. Proxies stay readable, and closing again does nothing.
     *
     * @throws RtiException the first failure, once all steps have been taken
     */
    @Override
    public void close() {
        if (!tasks.close()) {
            return;
        }
        Failures failures = new Failures();
        try {
            tasks.runPending(dispatcher);
            failures.attempt(publisher.sender::sendPending);
        } finally {
            dispatcher.stop();
            federation.leave(resignAction, failures);
        }
        failures.rethrow();
    }
}
