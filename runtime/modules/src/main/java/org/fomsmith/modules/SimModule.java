package org.fomsmith.modules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.value.StateReader;
import org.fomsmith.runtime.value.StateWriter;
import org.jspecify.annotations.Nullable;

/**
 * A part of a simulation. A subclass declares its connectors as it is constructed, and overrides {@link #update}. With a public
 * constructor without parameters, and an entry in {@code META-INF/services/org.fomsmith.modules.SimModule}, a set-up can make it by its simple
 * name.
 */
public abstract class SimModule {
    private record Handler(Class<?> messageType, Class<?> replyType, Function<Object, Optional<?>> handling) {
        boolean fits(Class<?> message, Class<?> wantedReply) {
            return messageType.isAssignableFrom(message)
                    && (wantedReply == Void.class || wantedReply.isAssignableFrom(replyType));
        }
    }

    private final Map<String, Connector> connectors = new LinkedHashMap<>();
    private final List<Input<?>> inputs = new ArrayList<>();

    /** Null until it has started. A module runs only once, in one simulation. */
    private volatile @Nullable Simulation simulation;

    /** Until it starts, the module that it has been swapped for. */
    private @Nullable SimModule predecessor;

    private boolean stopped;
    private final List<Handler> handlers = new ArrayList<>();
    private String path = getClass().getSimpleName();
    private Optional<Transit> transit = Optional.empty();
    private boolean onlyOnChange;
    private boolean updated;
    private @Nullable KeptState kept;
    private int waitingTasks;

    /** A module without connectors yet. */
    protected SimModule() {}

    /** Declares an input that the set-up must connect or set. */
    protected final <T> Input<T> input(String name, Class<T> type) {
        return declare(new Input<>(this, name, type, true, null));
    }

    /** Declares an input with a default, as suits a parameter. */
    protected final <T> Input<T> input(String name, Class<T> type, T fallback) {
        return declare(new Input<>(this, name, type, true, requireNonNull(fallback, name)));
    }

    /** Declares an input that may stay without a value. */
    protected final <T> Input<T> optionalInput(String name, Class<T> type) {
        return declare(new Input<>(this, name, type, false, null));
    }

    /** Declares an output, which has no value until it is set. */
    protected final <T> Output<T> output(String name, Class<T> type) {
        return declare(new Output<>(this, name, type));
    }

    /** Declares a target for messages without a reply. */
    protected final <M> Target<M, Void> target(String name, Class<M> type) {
        return target(name, type, Void.class);
    }

    /** Declares a target whose receivers each reply. */
    protected final <M, R> Target<M, R> target(String name, Class<M> type, Class<R> replyType) {
        return declare(new Target<>(this, name, type, replyType));
    }

    /** Handles the messages of a type and its subtypes. Of several handlers that fit the message and the reply, the first one does. */
    protected final <M> void handle(Class<M> type, Consumer<? super M> handler) {
        handlers.add(new Handler(type, Void.class, message -> {
            handler.accept(type.cast(message));
            return Optional.empty();
        }));
    }

    /** As {@link #handle(Class, Consumer)}, with a reply. */
    protected final <M, R> void handle(Class<M> type, Class<R> replyType, Function<? super M, ? extends R> handler) {
        handlers.add(new Handler(type, replyType, message -> Optional.of(handler.apply(type.cast(message)))));
    }

    /** Makes it update only when an input has changed, and then also between steps, with a dt of zero. */
    protected final void updateOnlyOnChange() {
        onlyOnChange = true;
    }

    /**
     * Has this module's own state saved with the federation. The reader also sets the outputs, and schedules the module's tasks again. A module
     * that does not call this counts as having no state: a restore updates it with a dt of zero.
     *
     * @since 1.1
     */
    protected final void keepState(StateWriter writer, StateReader reader) {
        kept = new KeptState(requireNonNull(writer, "writer"), requireNonNull(reader, "reader"));
    }

    /** Called once, on the Ambassador's thread. Its parameters are set, but connected outputs may have no value yet. */
    protected void start() {}

    /** Called in each step, after the modules that it reads from, and once with a dt of zero when its inputs first have values. */
    protected void update(double dt) {}

    /** Called once, when it is removed or swapped, or the simulation closes. */
    protected void stop() {}

    /** The federate that it runs in. */
    protected final Ambassador ambassador() {
        return running().ambassador();
    }

    /** The simulation time in seconds that its inputs are for. */
    protected final double time() {
        return running().now();
    }

    /** Does something exactly at a later time, unless it has stopped by then: see {@link Ambassador#at}. */
    protected final void at(double time, Runnable action) {
        ambassador().at(time, () -> {
            waitingTasks--;
            if (!stopped) {
                action.run();
                propagate();
            }
        });
        waitingTasks++;
    }

    /** Lets the modules that update on change react now. Call it after setting outputs or sending messages from a listener of your own. */
    protected final void propagate() {
        running().propagate();
    }

    /** The times of the message that is being handled, if it has come over a link. */
    protected final Optional<Transit> transit() {
        return transit;
    }

    /** Its path, such as {@code Robot|Arm}, or before it has started the name of its class. */
    @Override
    public final String toString() {
        return path;
    }

    private <C extends Connector> C declare(C connector) {
        Paths.checkName(connector.name());
        if (connector.type().isPrimitive() || connectors.putIfAbsent(connector.name(), connector) != null) {
            throw new IllegalArgumentException(
                    connector + " is declared twice, or with a primitive type in place of its wrapper");
        }
        if (connector instanceof Input<?> input) {
            inputs.add(input);
        }
        return connector;
    }

    private Simulation running() {
        return requireNonNull(simulation, () -> this + " has not started");
    }

    Map<String, Connector> connectors() {
        return Collections.unmodifiableMap(connectors);
    }

    List<Input<?>> inputs() {
        return Collections.unmodifiableList(inputs);
    }

    boolean isStopped() {
        return stopped;
    }

    boolean isAttached() {
        return simulation != null;
    }

    /** A module that has not started yet has no state, so its own predecessor counts. */
    void succeed(SimModule old) {
        predecessor = old.isAttached() ? old : old.predecessor;
    }

    /** A module that fails to start does not run. */
    void launch() {
        SimModule replaced = predecessor;
        predecessor = null;
        stopped = true;
        start();
        begin(replaced);
        stopped = false;
    }

    /** Sets up the state that the simulation keeps for it. */
    void begin(@Nullable SimModule replaced) {}

    void retire() {
        stopped = true;
        stop();
    }

    void attach(Simulation owner, String ownPath) {
        simulation = owner;
        path = ownPath;
    }

    boolean handles(Target<?, ?> target) {
        return handlers.stream().anyMatch(handler -> handler.fits(target.type(), target.replyType()));
    }

    /** A handler that throws is this module's failure, and not the sender's. */
    void receive(Object message, Class<?> replyType, Optional<Transit> times, Consumer<Object> reply) {
        if (stopped) {
            return;
        }
        Optional<Transit> outer = transit;
        transit = times;
        running()
                .attempt(
                        this,
                        () -> handlerFor(message, replyType)
                                .handling()
                                .apply(message)
                                .ifPresent(reply));
        transit = outer;
    }

    /** A handler without a reply fits a target that takes any object, but must not swallow a message that another would answer. */
    private Handler handlerFor(Object message, Class<?> replyType) {
        List<Handler> fitting = handlers.stream()
                .filter(handler -> handler.fits(message.getClass(), replyType))
                .toList();
        return fitting.stream()
                .filter(handler -> replyType == Void.class || handler.replyType() != Void.class)
                .findFirst()
                .orElse(fitting.get(0));
    }

    Optional<KeptState> keptState() {
        return Optional.ofNullable(kept);
    }

    boolean hasWaitingTasks() {
        return waitingTasks > 0;
    }

    /** A restore has cancelled its tasks. Outputs that no reader sets have to be worked out anew. */
    void beginRestore(boolean isRead) {
        waitingTasks = 0;
        updated = isRead;
    }

    boolean isReady() {
        return !stopped && inputs.stream().allMatch(Input::isReady);
    }

    boolean reactsBetweenSteps() {
        return onlyOnChange || !updated;
    }

    /** With a dt of zero, only a module that is new or reacts to changes has something to do. */
    void updateIfDue(double dt) {
        boolean due = !updated || (onlyOnChange ? inputs.stream().anyMatch(Input::hasChanged) : dt > 0);
        if (due && isReady()) {
            updated = true;
            try {
                update(dt);
            } finally {
                inputs.forEach(Input::markSeen);
            }
        }
    }
}
