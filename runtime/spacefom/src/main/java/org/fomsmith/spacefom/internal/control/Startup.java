package org.fomsmith.spacefom.internal.control;

import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.SyncPoint;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.spacefom.control.Master;
import org.fomsmith.spacefom.frames.Frames;

/** Takes a federate from joining to logical time, as the Master, an early joiner or a late one. Its clock is paused at the end. */
record Startup(
        Ambassador ambassador,
        Roles roles,
        Exco exco,
        Frames frames,
        Sequence sequence,
        Consumer<String> onPhase,
        Runnable onEpoch,
        Runnable onLateEntry) {
    void begin() {
        ambassador.pause();
        Master master = roles.master();
        if (master != null) {
            lead(master);
            return;
        }
        exco.subscribe(ambassador);
        if (roles.isLate()) {
            ownPoints().forEach(SyncPoint::achieveAlways);
        }
        BooleanSupplier isEarly = () -> !roles.isLate() && point(Points.STARTED).isAnnounced();
        sequence.until(
                        () -> "a Master to " + (roles.isLate() ? "finish" : "start")
                                + " the initialization. None has joined, or it still waits for others",
                        () -> isEarly.getAsBoolean() || point(Points.COMPLETED).isAnnounced())
                .then(() -> {
                    if (isEarly.getAsBoolean()) {
                        initialize();
                    } else {
                        joinLate();
                    }
                });
    }

    private SyncPoint point(String label) {
        return ambassador.syncPoint(label);
    }

    /** Those that are registered for the federates of the initialization alone. */
    private List<SyncPoint> ownPoints() {
        return Stream.concat(
                        Stream.of(Points.STARTED, Points.OBJECTS_DISCOVERED, Points.ROOT_DISCOVERED),
                        roles.phases().stream())
                .map(this::point)
                .toList();
    }

    private void lead(Master master) {
        Muster muster = new Muster(ambassador, master.requiredFederates(), ownPoints());
        sequence.then(() -> exco.register(ambassador)).until(muster::missing, muster::registerPoints);
        initialize();
        sequence.then(point(Points.COMPLETED)::register);
    }

    private void initialize() {
        Master master = roles.master();
        awaitObjects();
        sequence.meet(point(Points.OBJECTS_DISCOVERED));
        if (master != null) {
            sequence.then(() -> exco.initialize(master));
        }
        awaitConfiguration();
        if (master != null) {
            sequence.until(
                            () -> "a root frame. The Master or one of its required federates must publish it",
                            () -> frames.root().isPresent())
                    .then(() -> exco.setRootFrame(frames.root().orElseThrow()));
        }
        sequence.until(() -> "the root frame", () -> frames.names().contains(exco.rootFrame()))
                .then(this::checkRoot)
                .meet(point(Points.ROOT_DISCOVERED));
        roles.phases()
                .forEach(label -> sequence.then(() -> onPhase.accept(label)).meet(point(label)));
        sequence.then(() -> ambassador.enableTimeAt(Duration.ZERO));
        awaitClock();
        sequence.meet(point(Points.STARTED));
    }

    /** Its first request must go out, even in a freeze. Until then the RTI has it at an earlier time, which holds the others. */
    private void joinLate() {
        sequence.until(
                        () -> "the name of the root frame",
                        () -> !exco.rootFrame().isEmpty())
                .then(this::checkRoot);
        awaitConfiguration();
        awaitObjects();
        sequence.then(() -> ambassador.enableTimeAtNextMultipleOf(exco.commonStep()));
        awaitClock();
        sequence.then(ambassador::resume).afterATick().then(ambassador::pause).then(onLateEntry);
    }

    private void awaitObjects() {
        Supplier<List<String>> missing = () -> roles.requiredObjects().stream()
                .filter(name -> ambassador.find(name).isEmpty())
                .toList();
        sequence.until(() -> "the Master's ExCO", exco::isDiscovered)
                .until(() -> "the objects " + missing.get(), () -> missing.get().isEmpty());
    }

    private void awaitConfiguration() {
        sequence.until(() -> "the values of the Master's ExCO", exco::hasValues)
                .then(this::checkConfiguration)
                .then(onEpoch);
    }

    private void checkRoot() {
        if (roles.rootFrame() != null && !roles.rootFrame().equals(exco.rootFrame())) {
            throw new RtiException("\"" + ambassador.name() + "\" cannot publish the root frame \"" + roles.rootFrame()
                    + "\", as the execution has \"" + exco.rootFrame() + "\"");
        }
    }

    private void checkConfiguration() {
        if (!Double.isFinite(exco.epoch())) {
            throw new RtiException("The Master's epoch is " + exco.epoch());
        }
        try {
            Roles.checkStep(roles.step(), exco.commonStep());
        } catch (IllegalArgumentException e) {
            throw new RtiException("\"" + ambassador.name() + "\" cannot take part. " + e.getMessage());
        }
    }

    private void awaitClock() {
        sequence.until(
                () -> "the federation's time",
                () -> ambassador.exactNextTimestamp().isPresent());
    }
}
