package org.fomsmith.rti.embedded;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.atomic.AtomicReference;

/** A wall clock that moves only when it is told to, so that a test of a timeout needs no sleep. Any thread may use it. */
public final class VirtualClock implements InstantSource {
    private final AtomicReference<Instant> now;

    /** A clock that stands at an instant. */
    public VirtualClock(Instant start) {
        this.now = new AtomicReference<>(requireNonNull(start, "start"));
    }

    @Override
    public Instant instant() {
        return requireNonNull(now.get());
    }

    /** Moves it forward. */
    public void advance(Duration time) {
        if (time.isNegative()) {
            throw new IllegalArgumentException("A clock cannot advance by " + time);
        }
        now.updateAndGet(instant -> instant.plus(time));
    }
}
