package org.fomsmith.rti.hla.internal.callbacks;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The callbacks that answer a service, until that service has looked at them, and the loss of the connection. */
public final class Replies {
    /** Who owns an attribute of an object? */
    public record Question(Object object, Object attribute) {}

    /** The federate is null where the RTI owns it, or nobody. */
    public record Owner(@Nullable Object federate, boolean isRti) {}

    private final Queue<Number> enabledAt = new ArrayDeque<>();
    private @Nullable String wantedName;
    private @Nullable Boolean reserved;
    private @Nullable String fault;
    private @Nullable Question asked;
    private @Nullable Owner owner;

    public void askFor(String name) {
        wantedName = name;
        reserved = null;
    }

    /** The answers to a user's own reservations are not kept. */
    void noteReservation(String name, boolean succeeded) {
        if (name.equals(wantedName)) {
            reserved = succeeded;
        }
    }

    /** Whether the name that was last asked for is reserved, once the answer has come. */
    public @Nullable Boolean reserved() {
        return reserved;
    }

    void noteEnabled(Number time) {
        enabledAt.add(time);
    }

    /** Whether regulation or constraint has been enabled. */
    public boolean hasEnabled() {
        return !enabledAt.isEmpty();
    }

    public Number takeEnabled() {
        return enabledAt.remove();
    }

    public void ask(Question question) {
        asked = question;
        owner = null;
    }

    void noteOwner(Question question, Owner answer) {
        owner = question.equals(asked) ? answer : owner;
    }

    /** The answer to the last question, once it has come. */
    public @Nullable Owner owner() {
        return owner;
    }

    void noteFault(String description) {
        fault = description;
    }

    /** Why the connection is lost, once it is. */
    public @Nullable String fault() {
        return fault;
    }
}
