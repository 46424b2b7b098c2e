package org.fomsmith.spacefom;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.ListenerRegistration;
import org.fomsmith.runtime.Pace;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.spacefom.control.Master;
import org.fomsmith.spacefom.control.Mode;
import org.fomsmith.spacefom.frames.Frames;
import org.fomsmith.spacefom.internal.control.Execution;
import org.fomsmith.spacefom.internal.control.Points;
import org.fomsmith.spacefom.internal.control.Roles;
import org.jspecify.annotations.Nullable;

/**
 * A federate that follows SpaceFOM's execution control. Its model steps in {@code ambassador().onStep}. Publish and subscribe first: the
 * initialization starts with the first tick, in {@link #run} or in a loop of your own.
 *
 * @since 1.1
 */
public final class SpaceFederate implements AutoCloseable {
    private static final Duration MICROSECOND = Duration.ofNanos(1000);

    private final Ambassador ambassador;
    private final Execution execution;
    private final Pace pace;

    private SpaceFederate(Ambassador ambassador, Execution execution, Pace pace) {
        this.ambassador = ambassador;
        this.execution = execution;
        this.pace = pace;
    }

    /**
     * Starts to describe a federate. Without a role it is an early joiner if it joins before the initialization starts, and otherwise a late one.
     *
     * @param fom generated from SISO's modules and any of your own
     * @param step its time step and its lookahead, in whole microseconds
     */
    public static Builder builder(Fom fom, Duration step) {
        return new Builder(fom, step);
    }

    /** Its Ambassador. Pausing it and enabling its time are left to this class. */
    public Ambassador ambassador() {
        return ambassador;
    }

    /** Publishes a class so that each update carries all attributes, as SpaceFOM's federates expect. */
    public <U extends ObjectUpdater> Publication<U> publish(ObjectClass<?, U> objectClass) {
        return ambassador.publish(objectClass).alwaysSendAllAttributes();
    }

    /** The federation's reference frames. */
    public Frames frames() {
        return execution.frames();
    }

    /** The mode that this federate is in. After a failure that is shutdown. */
    public Mode mode() {
        return execution.mode();
    }

    /**
     * The epoch plus the logical time, in seconds of Terrestrial Time since 1968-05-24.
     *
     * @throws IllegalStateException before the Master has sent the epoch, which it has by the first phase or change of mode
     */
    public double scenarioTime() {
        return execution.scenarioTime();
    }

    /** Calls a listener with each mode that this federate enters. */
    public ListenerRegistration onMode(Consumer<? super Mode> listener) {
        return execution.onMode(listener);
    }

    /** Calls a listener with the label of each of the builder's phases. What the listener sends has reached the others when the next phase starts. A late joiner has no phases. */
    public ListenerRegistration onPhase(Consumer<? super String> listener) {
        return execution.onPhase(listener);
    }

    /** Asks the Master to run, to freeze or to shut down. A freeze that is asked for during the initialization comes before any run. */
    public void request(Mode mode) {
        if (mode == Mode.INITIALIZING) {
            throw new IllegalArgumentException("An execution cannot go back to " + mode);
        }
        execution.request(mode);
    }

    /**
     * Ticks until the shutdown, or until the thread is interrupted.
     *
     * @throws RtiException if a wait times out, the Master is missing or leaves, or the step does not divide the common one
     */
    public void run() {
        ambassador.run(pace, () -> execution.mode() != Mode.SHUTDOWN);
        execution.rethrow();
    }

    /**
     * Closes the Ambassador.
     *
     * @throws RtiException the failure that {@link #run} would have thrown, where another loop has ticked
     */
    @Override
    public void close() {
        try (ambassador) {
            execution.beforeClosing();
            execution.rethrow();
        }
    }

    /** The roles of a federate. */
    public static final class Builder {
        private final Fom fom;
        private final Duration step;
        private @Nullable Master master;
        private @Nullable String rootFrame;
        private boolean isLate;
        private Pace pace = Pace.FLAT_OUT;
        private List<String> phases = List.of();
        private List<String> requiredObjects = List.of();
        private Duration timeout = Duration.ofMinutes(2);

        private Builder(Fom fom, Duration step) {
            this.fom = fom;
            this.step = step;
        }

        /** Makes it the Master, of which an execution has one. */
        public Builder master(Master settings) {
            this.master = settings;
            return this;
        }

        /** Makes it the pacing federate, whose {@code run} holds the federation to real time or a multiple of it. */
        public Builder pacing(Pace speed) {
            this.pace = speed;
            return this;
        }

        /** Makes it the publisher of the root frame, of which an execution has one. */
        public Builder rootFrame(String name) {
            this.rootFrame = name;
            return this;
        }

        /** Makes it a late joiner, even if it comes early. */
        public Builder lateJoiner() {
            this.isLate = true;
            return this;
        }

        /** The labels of the federation's own phases of initialization, in order. The Master lists all, and the others some of those in the same order. */
        public Builder phases(String... labels) {
            this.phases = List.of(labels);
            return this;
        }

        /** The names of objects that it must have discovered before it goes on. Subscribe to their classes. */
        public Builder requiredObjects(String... names) {
            this.requiredObjects = List.of(names);
            return this;
        }

        /** The longest real time that it waits for one thing, in the initialization or a change of mode. By default two minutes. */
        public Builder timeout(Duration longestWait) {
            this.timeout = longestWait;
            return this;
        }

        /**
         * Joins.
         *
         * @param joiner names the federation and the federate, and joins. It must leave the time policy and the listed points as they are
         * @throws IllegalArgumentException if the FOM lacks a class of the standard, or the Master's own step does not divide its common step
         */
        public SpaceFederate join(Function<AmbassadorBuilder, Ambassador> joiner) {
            Roles roles = new Roles(step, master, rootFrame, isLate, phases, requiredObjects, timeout);
            TimePolicy policy =
                    TimePolicy.lockstep(step).withIntegerTime(MICROSECOND).withLaterStart();
            Ambassador ambassador = joiner.apply(Ambassador.builder(fom)
                    .timePolicy(policy)
                    .syncPoints(
                            Stream.concat(Points.ALL.stream(), phases.stream()).toArray(String[]::new)));
            try {
                return new SpaceFederate(ambassador, new Execution(ambassador, fom, roles), pace);
            } catch (RuntimeException e) {
                ambassador.close();
                throw e;
            }
        }
    }
}
