package org.fomsmith.runtime.internal.sync;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.dispatch.Listeners;
import org.fomsmith.runtime.internal.port.SyncPort;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.jspecify.annotations.Nullable;

/** The points that this federate has listed. Any other is achieved as soon as it is announced, so that it holds nobody up. */
public final class SyncPoints {
    private final SyncPort port;
    private final String federate;
    private final Map<String, PointState> listed = new TreeMap<>();
    private final Set<String> passing = new TreeSet<>();
    private final Listeners<Consumer<? super String>> announcements;
    private final Listeners<Consumer<? super String>> synchronizations;

    /** The label that listeners are being told of, if it was not listed. */
    private @Nullable String unclaimed;

    public SyncPoints(SyncPort port, String federate, Set<String> labels, Dispatcher dispatcher) {
        this.port = port;
        this.federate = federate;
        this.announcements = new Listeners<>(dispatcher, "announcements of synchronization points");
        this.synchronizations = new Listeners<>(dispatcher, "synchronizations");
        labels.forEach(this::add);
    }

    public void add(String label) {
        if (requireNonNull(label, "label").isBlank()) {
            throw new IllegalArgumentException("A synchronization point's label must not be blank");
        }
        PointState point = listed.computeIfAbsent(label, key -> new PointState(label, federate, port));
        if (label.equals(unclaimed)) {
            point.onAnnounced();
        } else if (passing.remove(label)) {
            point.notePassed();
        }
    }

    public PointState get(String label) {
        PointState point = listed.get(label);
        if (point == null) {
            throw new IllegalArgumentException(
                    "The synchronization point \"" + label + "\" is achieved automatically, as it is not among "
                            + listed.keySet() + ". List it in the builder's syncPoints(...), or call addSyncPoint.");
        }
        return point;
    }

    public Listeners<Consumer<? super String>> announcements() {
        return announcements;
    }

    public Listeners<Consumer<? super String>> synchronizations() {
        return synchronizations;
    }

    /** An RTI may announce a point once for each federate that registers it at the same moment. */
    public void onAnnounced(String label) {
        PointState point = listed.get(label);
        if (point != null ? point.isAnnounced() : passing.contains(label)) {
            return;
        }
        if (point != null) {
            point.onAnnounced();
        }
        unclaimed = point == null ? label : null;
        try {
            announcements.call(null, listener -> listener.accept(label));
        } finally {
            unclaimed = null;
        }
    }

    /** Achieves a point that has been announced, unless it is listed by now. */
    public void passIfUnlisted(String label) {
        if (!listed.containsKey(label) && passing.add(label)) {
            port.achieve(label);
        }
    }

    public void onRegistrationFailed(String label) {
        Optional.ofNullable(listed.get(label)).ifPresent(PointState::onRegistrationFailed);
    }

    public void onSynchronized(String label) {
        passing.remove(label);
        Optional.ofNullable(listed.get(label)).ifPresent(PointState::onSynchronized);
        synchronizations.call(null, listener -> listener.accept(label));
    }

    public void save(SaveOutput out) {
        out.writeMap(listed, (label, point) -> {
            out.writeString(label);
            point.save(out);
        });
        out.writeAll(passing, out::writeString);
    }

    public void restore(SaveInput in) {
        passing.clear();
        listed.values().forEach(PointState::reset);
        in.readEach(() -> {
            String label = in.readString();
            add(label);
            get(label).restore(in);
        });
        passing.addAll(in.readAll(in::readString));
        List.copyOf(listed.keySet()).forEach(this::add);
    }
}
