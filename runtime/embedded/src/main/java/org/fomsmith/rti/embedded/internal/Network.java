package org.fomsmith.rti.embedded.internal;

import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.fomsmith.runtime.internal.port.Callback;

/** What happens to best-effort messages on their way, and a count of the traffic. */
public final class Network {
    public final InstantSource clock;
    public final AtomicLong updates = new AtomicLong();
    public final AtomicLong requests = new AtomicLong();

    private volatile boolean impaired;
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

    boolean isImpaired() {
        return impaired;
    }

    synchronized void sendBestEffort(Federate receiver, Callback message) {
        if (losses.nextDouble() >= loss) {
            long extra = (long)
                    (delays.nextDouble() * longestDelay.minus(shortestDelay).toNanos());
            receiver.delayed
                    .computeIfAbsent(clock.instant().plus(shortestDelay).plusNanos(extra), due -> new ArrayList<>())
                    .add(message);
        }
    }
}
