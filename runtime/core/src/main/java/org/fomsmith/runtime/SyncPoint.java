package org.fomsmith.runtime;

import java.time.Duration;
import java.util.Optional;
import org.fomsmith.runtime.rti.RtiException;

/**
 * A synchronization point of the whole federation. Members meet at it when each, in any order, calls {@code
 * point.register().achieve().await(timeout)}. After that it can be used again.
 */
public final class SyncPoint {
    private final SyncPoints points;
    private final String label;
    private boolean registered;
    private boolean announced;
    private boolean achieved;
    private boolean always;
    private boolean reached;

    SyncPoint(SyncPoints points, String label) {
        this.points = points;
        this.label = label;
    }

    /** The name by which all federates know it. */
    public String label() {
        return label;
    }

    /**
     * Has it announced to all members, unless somebody has done so since it was last reached.
     *
     * @return this point
     */
    public SyncPoint register() {
        reached = false;
        if (!registered && !announced) {
            points.port().register(label);
            registered = true;
        }
        return this;
    }

    /**
     * Says that this federate has come so far. If the point has not been announced yet, it is achieved as soon as it is.
     *
     * @return this point
     */
    public SyncPoint achieve() {
        reached = false;
        if (!achieved && announced) {
            points.port().achieve(label);
        }
        achieved = true;
        return this;
    }

    /**
     * Achieves it now, and again whenever it is registered anew. At the point where a federation starts, that lets a late or restarted
     * federate pass.
     *
     * @return this point
     */
    public SyncPoint achieveAlways() {
        always = true;
        return achieve();
    }

    /** Whether it is open: some federate has registered it, and not all have achieved it yet. */
    public boolean isAnnounced() {
        return announced;
    }

    /** Whether all members have achieved it, since this federate last registered or achieved it. */
    public boolean isSynchronized() {
        return reached;
    }

    /**
     * Ticks, with a stepped clock held, until the point is announced.
     *
     * @return this point
     * @throws RtiException when the timeout is up
     */
    public SyncPoint awaitAnnouncement(Duration timeout) {
        points.await(timeout, () -> announced ? Optional.empty() : Optional.of(missing()));
        return this;
    }

    /**
     * Ticks, with a stepped clock held, until all members have achieved the point. That includes this one: see {@link #achieve}.
     *
     * @throws RtiException when the timeout is up
     */
    public void await(Duration timeout) {
        points.await(timeout, () -> reached ? Optional.empty() : Optional.of(missing()));
    }

    private String missing() {
        return this
                + (!announced
                        ? ", which nobody has registered"
                        : achieved ? ", which another member has not achieved" : ", which it has not achieved itself");
    }

    /** Portico announces a point once for each federate that registers it at the same moment. */
    void announce() {
        achieved |= always;
        if (!announced && achieved) {
            points.port().achieve(label);
        }
        announced = true;
    }

    void allowRegistering() {
        registered = false;
    }

    void reach() {
        registered = false;
        announced = false;
        achieved = false;
        reached = true;
    }

    @Override
    public String toString() {
        return "the synchronization point \"" + label + "\"";
    }
}
