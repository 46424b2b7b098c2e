package org.fomsmith.rti.embedded.internal.mail;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import org.fomsmith.runtime.internal.port.Backlog;
import org.jspecify.annotations.Nullable;

/** What happens to messages on their way, and a count of the traffic. */
public final class Network {
    private final InstantSource clock;
    private final LongAdder updates = new LongAdder();
    private final LongAdder requests = new LongAdder();
    private volatile long backlogLimit = Backlog.LIMIT_BYTES;
    private volatile boolean impaired;
    private volatile @Nullable Unkindness unkindness;
    private double loss;
    private Random losses = new Random(0);
    private Duration shortestDelay = Duration.ZERO;
    private Duration longestDelay = Duration.ZERO;
    private Random delays = new Random(0);

    public Network(InstantSource clock) {
        this.clock = clock;
    }

    public synchronized void lose(double share, long seed) {
        loss = share;
        losses = new Random(seed);
        impaired = loss > 0 || !longestDelay.isZero();
    }

    public synchronized void delay(Duration shortest, Duration longest, long seed) {
        shortestDelay = shortest;
        longestDelay = longest;
        delays = new Random(seed);
        impaired = loss > 0 || !longestDelay.isZero();
    }

    public void delayCallbacks(Unkindness setting) {
        unkindness = setting;
    }

    /** Null where callbacks come at once, and in order. */
    public @Nullable Unkindness unkindness() {
        return unkindness;
    }

    public boolean isImpaired() {
        return impaired;
    }

    /** When a best-effort message that is sent now arrives. It is empty if that one is lost. */
    synchronized Optional<Instant> drawArrival() {
        if (losses.nextDouble() < loss) {
            return Optional.empty();
        }
        long extra =
                (long) (delays.nextDouble() * longestDelay.minus(shortestDelay).toNanos());
        return Optional.of(clock.instant().plus(shortestDelay).plusNanos(extra));
    }

    public InstantSource clock() {
        return clock;
    }

    public void limitBacklog(long bytes) {
        backlogLimit = bytes;
    }

    public long backlogLimit() {
        return backlogLimit;
    }

    public void countUpdate() {
        updates.increment();
    }

    public void countRequest() {
        requests.increment();
    }

    public long updates() {
        return updates.sum();
    }

    public long requests() {
        return requests.sum();
    }
}
