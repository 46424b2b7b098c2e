package org.fomsmith.rti.ieee1516e.internal.callbacks;

import hla.rti1516e.LogicalTime;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The callbacks that answer a service, until that service has looked at them, and the loss of the connection. */
public final class Replies {
    private final Map<String, Boolean> reservations = new HashMap<>();
    private final Queue<LogicalTime<?, ?>> enabledAt = new ArrayDeque<>();
    private @Nullable String fault;

    void noteReservation(String name, boolean succeeded) {
        reservations.put(name, succeeded);
    }

    public boolean hasReservation(String name) {
        return reservations.containsKey(name);
    }

    /** Tells whether a reservation has succeeded, and forgets its answer. */
    public boolean takeReservation(String name) {
        return Objects.equals(reservations.remove(name), true);
    }

    void noteEnabled(LogicalTime<?, ?> time) {
        enabledAt.add(time);
    }

    /** Whether regulation or constraint has been enabled. */
    public boolean hasEnabled() {
        return !enabledAt.isEmpty();
    }

    public LogicalTime<?, ?> takeEnabled() {
        return enabledAt.remove();
    }

    void noteFault(String description) {
        fault = description;
    }

    /** Why the connection is lost, once it is. */
    public @Nullable String fault() {
        return fault;
    }
}
