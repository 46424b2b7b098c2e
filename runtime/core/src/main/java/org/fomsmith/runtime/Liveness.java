package org.fomsmith.runtime;

import java.time.Duration;
import java.util.List;
import org.fomsmith.runtime.internal.model.LivenessSettings;
import org.fomsmith.runtime.internal.time.Clocks;
import org.jspecify.annotations.Nullable;

/** How a federate keeps other federates' objects complete and current, and helps them to. The settings are immutable. */
public final class Liveness {
    /** Requests with retries a second apart, answers, no periodic heartbeat, and the 12-second timeout of DIS. */
    public static final Liveness DEFAULT =
            new Liveness(Duration.ofSeconds(1), true, Duration.ZERO, Duration.ofSeconds(12));
    /** No requests, no answers, no heartbeat and no timeout. */
    public static final Liveness OFF = new Liveness(Duration.ZERO, false, Duration.ZERO, Duration.ZERO);

    /** Each of these is zero where its behaviour is off. */
    private final Duration retryInterval;

    private final Duration heartbeat;
    private final Duration timeout;
    private final boolean answers;

    private Liveness(Duration retryInterval, boolean answers, Duration heartbeat, Duration timeout) {
        this.retryInterval = retryInterval;
        this.answers = answers;
        this.heartbeat = heartbeat;
        this.timeout = timeout;
    }

    /** A copy that asks for the state of existing objects on subscribing, and again at an interval while some is missing. */
    public Liveness withRequests(Duration interval) {
        return new Liveness(positive(interval, "retry interval"), answers, heartbeat, timeout);
    }

    /** A copy that asks for no missing state. A silent object is still asked before it times out. */
    public Liveness withoutRequests() {
        return new Liveness(Duration.ZERO, answers, heartbeat, timeout);
    }

    /** A copy that answers other federates' requests, or does not. If not, they time this federate's idle objects out. */
    public Liveness withAnswers(boolean answering) {
        return new Liveness(retryInterval, answering, heartbeat, timeout);
    }

    /** A copy that sends all attributes of each object at a period, for peers that never ask. In DIS that is 5 seconds. */
    public Liveness withHeartbeat(Duration period) {
        return new Liveness(retryInterval, answers, positive(period, "heartbeat"), timeout);
    }

    /** A copy that sends an object only when it changes or is asked for. */
    public Liveness withoutHeartbeat() {
        return new Liveness(retryInterval, answers, Duration.ZERO, timeout);
    }

    /** A copy that times an object out after it has been silent for so long, in spite of being asked. */
    public Liveness withTimeout(Duration silence) {
        return new Liveness(retryInterval, answers, heartbeat, positive(silence, "timeout"));
    }

    /** A copy that times nothing out. */
    public Liveness withoutTimeout() {
        return new Liveness(retryInterval, answers, heartbeat, Duration.ZERO);
    }

    LivenessSettings settings() {
        return new LivenessSettings(
                Clocks.seconds(retryInterval), answers, Clocks.seconds(heartbeat), Clocks.seconds(timeout));
    }

    private static Duration positive(Duration duration, String what) {
        if (duration.isNegative() || duration.isZero()) {
            throw new IllegalArgumentException("The " + what + " must be positive, but is " + duration);
        }
        return duration;
    }

    private List<Object> parts() {
        return List.of(retryInterval, answers, heartbeat, timeout);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Liveness that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return "Liveness[retryInterval=%s, answers=%s, heartbeat=%s, timeout=%s]".formatted(parts().toArray());
    }
}
