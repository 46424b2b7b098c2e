package org.fomsmith.spacefom.internal.control;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.ListenerRegistration;
import org.fomsmith.runtime.SyncPoint;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.spacefom.control.Master;
import org.fomsmith.spacefom.control.Mode;
import org.fomsmith.spacefom.frames.FrameState;
import org.fomsmith.spacefom.frames.Frames;
import org.fomsmith.spacefom.internal.wire.Members;
import org.hipparchus.geometry.euclidean.threed.Vector3D;
import org.jspecify.annotations.Nullable;

/** One federate's way through the modes of an execution. It looks at the ExCO and the points at the start of each tick. */
public final class Execution {
    private final Ambassador ambassador;
    private final Roles roles;
    private final Frames frames;
    private final Exco exco;
    private final Requests<?> requests;
    private final List<Consumer<? super Mode>> modeListeners = new CopyOnWriteArrayList<>();
    private final List<Consumer<? super String>> phaseListeners = new CopyOnWriteArrayList<>();
    private Sequence sequence;
    private Mode mode = Mode.INITIALIZING;
    private boolean isStarting = true;
    private boolean isLeaving;
    private @Nullable RtiException failure;

    public Execution(Ambassador ambassador, Fom fom, Roles roles) {
        this.ambassador = ambassador;
        this.roles = roles;
        this.exco = new Exco(fom);
        this.frames = Frames.of(ambassador, fom);
        this.requests = new Requests<>(
                ambassador, Members.interactionClass(fom, "ModeTransitionRequest"), roles.master() != null);
        this.sequence = new Sequence(ambassador.name(), roles.timeout());
        new Startup(
                        ambassador,
                        roles,
                        exco,
                        frames,
                        sequence,
                        label -> tell(phaseListeners, label),
                        this::sendRootFrame,
                        this::enterLate)
                .begin();
        ambassador.onStep(dt -> sendRootFrame());
        ambassador.execute(this::onTick);
    }

    public Frames frames() {
        return frames;
    }

    public Mode mode() {
        return mode;
    }

    public double scenarioTime() {
        if (!exco.hasValues()) {
            throw new IllegalStateException("The scenario time is not known before the Master has sent its epoch");
        }
        return exco.epoch() + ambassador.time();
    }

    public ListenerRegistration onMode(Consumer<? super Mode> listener) {
        modeListeners.add(listener);
        return () -> modeListeners.remove(listener);
    }

    public ListenerRegistration onPhase(Consumer<? super String> listener) {
        phaseListeners.add(listener);
        return () -> phaseListeners.remove(listener);
    }

    /** What a listener throws is thrown again in a task, so that the Ambassador reports it and it costs only itself. */
    private <T> void tell(List<Consumer<? super T>> listeners, T news) {
        for (Consumer<? super T> listener : listeners) {
            try {
                listener.accept(news);
            } catch (RuntimeException e) {
                ambassador.execute(() -> {
                    throw new IllegalStateException("A listener for " + news + " threw " + e, e);
                });
            }
        }
    }

    public void request(Mode wanted) {
        requests.note(wanted);
        sendRequest();
    }

    private void sendRequest() {
        if (exco.isDiscovered()) {
            requests.sendToMaster();
        }
    }

    /** A Master that is closed before it has acted on a request to shut down must not look as if it had crashed. */
    public void beforeClosing() {
        if (requests.wantsShutdown()
                && !isLeaving
                && mode != Mode.SHUTDOWN
                && exco.hasValues()
                && ambassador.isConnected()) {
            exco.setNext(Mode.SHUTDOWN, ambassador.exactTime());
        }
    }

    /** Throws what has ended the execution for this federate, once. */
    public void rethrow() {
        RtiException thrown = failure;
        failure = null;
        if (thrown != null) {
            throw thrown;
        }
    }

    private void onTick() {
        try {
            if (mode != Mode.SHUTDOWN) {
                ambassador.execute(this::onTick);
                advance();
            }
        } catch (RejectedExecutionException closing) {
            mode = Mode.SHUTDOWN;
        } catch (RtiException e) {
            failure = e;
            enter(Mode.SHUTDOWN);
        }
    }

    private void advance() {
        sendRequest();
        if (!isLeaving) {
            checkForTheEnd();
        }
        sequence.advance();
        if (sequence.isEmpty() && mode != Mode.SHUTDOWN) {
            isStarting = false;
            Master master = roles.master();
            if (master != null) {
                requests.take().filter(wanted -> wanted != mode).ifPresent(wanted -> announce(master, wanted));
            }
            follow(exco.nextMode());
            sequence.advance();
        }
    }

    /** A shutdown cuts the initialization short. Later it waits for its turn, and its time. */
    private void checkForTheEnd() {
        boolean isAnnounced = exco.nextMode() == Mode.SHUTDOWN;
        boolean isMarked = ambassador.syncPoint(Points.SHUTDOWN).isAnnounced();
        if (isStarting ? isAnnounced || isMarked || requests.wantsShutdown() : isMarked && !isAnnounced) {
            sequence = new Sequence(ambassador.name(), roles.timeout());
            leave();
        } else if (exco.isRemoved() && !isAnnounced) {
            throw new RtiException("The Master has left without a shutdown, so \"" + ambassador.name() + "\" ends too");
        }
    }

    /** Others learn of a change from the ExCO, so that goes out before its point is registered. */
    private void announce(Master master, Mode next) {
        long step = master.commonStep().toNanos();
        long padded = ambassador.exactTime().plus(master.padding()).toNanos();
        exco.setNext(
                next,
                mode == Mode.RUNNING ? Duration.ofNanos((padded + step - 1) / step * step) : ambassador.exactTime());
        if (next != Mode.SHUTDOWN) {
            pointOf(next).register();
        }
    }

    private SyncPoint pointOf(Mode next) {
        return ambassador.syncPoint(next == Mode.RUNNING ? Points.RUN : Points.FREEZE);
    }

    private void follow(Mode next) {
        if (next == Mode.INITIALIZING) {
            return;
        }
        if (next == mode) {
            // A late joiner enters its mode at once, and the others may still wait for it.
            if (pointOf(mode).isAnnounced()) {
                pointOf(mode).achieve();
            }
        } else if (next == Mode.SHUTDOWN) {
            stopAt(exco.nextTime());
            leave();
        } else {
            if (next == Mode.FREEZE) {
                if (exco.nextTime().toNanos() % roles.step().toNanos() != 0) {
                    throw new RtiException(
                            "The Master has set a freeze for " + exco.nextTime().toNanos() / 1e9
                                    + " s, which is no multiple of the step of \"" + ambassador.name() + "\"");
                }
                stopAt(exco.nextTime());
            }
            sequence.meet(pointOf(next)).then(() -> enter(next));
        }
    }

    private void stopAt(Duration time) {
        if (mode == Mode.RUNNING && time.compareTo(ambassador.exactTime()) > 0) {
            ambassador.at(time, ambassador::pause);
            sequence.until(() -> ambassador.exactTime().compareTo(time) >= 0);
        } else {
            ambassador.pause();
        }
    }

    private void leave() {
        isLeaving = true;
        if (roles.master() != null) {
            SyncPoint marker = ambassador.syncPoint(Points.SHUTDOWN);
            sequence.then(marker::register).until(() -> "the announcement of " + marker, marker::isAnnounced);
        }
        sequence.then(() -> enter(Mode.SHUTDOWN));
    }

    /** It runs up to a freeze that is still ahead of its start. */
    private void enterLate() {
        boolean isAhead = exco.currentMode() != Mode.FREEZE && exco.nextTime().compareTo(ambassador.exactTime()) > 0;
        enter(exco.nextMode() == Mode.RUNNING || isAhead ? Mode.RUNNING : Mode.FREEZE);
    }

    private void enter(Mode next) {
        mode = next;
        if (next == Mode.RUNNING) {
            ambassador.resume();
        } else {
            ambassador.pause();
        }
        if (roles.master() != null && next != Mode.SHUTDOWN) {
            exco.setCurrentMode(next);
        }
        tell(modeListeners, next);
    }

    /** Only its time counts. */
    private void sendRootFrame() {
        String root = roles.rootFrame();
        if (root != null) {
            try {
                frames.put(root, "", FrameState.of(Vector3D.ZERO, Vector3D.ZERO, scenarioTime()));
            } catch (IllegalArgumentException e) {
                throw new RtiException(
                        "\"" + ambassador.name() + "\" cannot publish the root frame. " + e.getMessage(), e);
            }
        }
    }
}
