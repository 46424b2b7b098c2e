package org.fomsmith.runtime.internal.receive;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.model.LivenessSettings;
import org.fomsmith.runtime.internal.model.PerClass;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.reckoning.Reckoner;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.internal.time.Timers;
import org.fomsmith.runtime.model.ObjectClass;

/** Asks again for the values that a discovered object still lacks. The first request is the subscription's own. */
public final class Retries {
    /** After this many tries, what no subscription requires is asked for ever more rarely. */
    private static final int EAGER_RETRIES = 3;

    /** The longest pause between two tries, in retry intervals. */
    private static final int SLOWEST_RETRY = 16;

    private record Retry(ReflectedObject reflected, int attempt) {}

    private final TimeDriver time;
    private final Interests interests;
    private final Requests requests;
    private final PerClass<LivenessSettings> liveness;
    private final Set<ObjectClass<?, ?>> warnedOf = new HashSet<>();
    private final Timers<Retry> timers = new Timers<>(retry -> retry.reflected().isRemoved(), this::retry);

    public Retries(TimeDriver time, Interests interests, Requests requests, PerClass<LivenessSettings> liveness) {
        this.time = time;
        this.interests = interests;
        this.requests = requests;
        this.liveness = liveness;
    }

    void start(ReflectedObject reflected) {
        if (!reflected.isRetrying()
                && liveness.in(reflected.object().objectClass()).requests()) {
            reflected.setRetrying(true);
            schedule(new Retry(reflected, 1), 1);
        }
    }

    void clear() {
        timers.clear();
    }

    public void runDue() {
        timers.runDue(time.retryClock());
    }

    private void schedule(Retry retry, int intervals) {
        double interval = liveness.in(retry.reflected().object().objectClass()).retryInterval();
        timers.at(time.retryClock() + interval * intervals + time.roundTrip(), retry);
    }

    private void retry(Retry retry) {
        ObjectState object = retry.reflected().object();
        BitSet missing = requests.obtainable(object);
        BitSet present = object.withValues(missing);
        missing.andNot(present);
        Interest interest = interests.in(object);
        BitSet required = interest == null ? new BitSet() : AttributeSet.common(interest.required(), missing);
        if (missing.isEmpty() || (required.isEmpty() && !present.isEmpty() && !includesPosition(object, missing))) {
            retry.reflected().setRetrying(false);
            return;
        }
        if (!required.isEmpty() && retry.attempt() == EAGER_RETRIES + 1 && warnedOf.add(object.objectClass())) {
            warnOfHolding(object, required);
        }
        requests.add(object, missing);
        int doublings = Math.max(0, Math.min(retry.attempt() - EAGER_RETRIES + 1, 30));
        schedule(
                new Retry(retry.reflected(), retry.attempt() + 1),
                required.isEmpty() ? Math.min(SLOWEST_RETRY, 1 << doublings) : 1);
    }

    private static boolean includesPosition(ObjectState object, BitSet attributes) {
        Reckoner reckoner = object.reckoner();
        return reckoner != null && attributes.get(reckoner.binding().position().index());
    }

    private static void warnOfHolding(ObjectState object, BitSet lacking) {
        LOG.log(
                System.Logger.Level.WARNING,
                "\"" + object.name() + "\" is held back, as " + new AttributeSet(object.objectClass(), lacking)
                        + " is required and has not come. Its owner may not have set it. This is logged once for each class.");
    }
}
