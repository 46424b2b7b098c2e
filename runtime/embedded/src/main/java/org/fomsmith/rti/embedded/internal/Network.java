package org.fomsmith.rti.embedded.internal;

import java.time.Duration;
import java.time.InstantSource;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import org.fomsmith.runtime.internal.port.Backlog;
import org.fomsmith.runtime.internal.port.Callback;
import org.jspecify.annotations.Nullable;

/** What happens to messages on their way, and a count of the traffic. */
public final class Network {
    public final InstantSource clock;
    public final LongAdder updates = new LongAdder();
    public final AtomicLong requests = new AtomicLong();

    public volatile long backlogLimit = Backlog.LIMIT_BYTES;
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
    @Nullable
    Unkindness unkindness() {
        return unkindness;
    }

    boolean isImpaired() {
        return impaired;
    }

    synchronized void sendBestEffort(Federate sender, Federate receiver, Callback message) {
        if (losses.nextDouble() >= loss) {
            long extra = (long)
                    (delays.nextDouble() * longestDelay.minus(shortestDelay).toNanos());
            receiver.inbox.addDelayed(clock.instant().plus(shortestDelay).plusNanos(extra), sender, message);
        }
    }
}
