package org.fomsmith.runtime.internal.membership;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.lang.System.Logger.Level;
import java.util.List;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Peer;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** One federate's membership of a federation, from connecting to disconnecting. */
public final class Federation {
    private final Rti rti;
    private final Membership membership;
    private final boolean creates;
    private boolean joined;
    private @Nullable RtiException loss;
    /** Waits for the end of the save or restore that holds this federate. Null while none does. */
    private @Nullable Runnable hold;

    private Federation(Rti rti, Membership membership, boolean creates) {
        this.rti = rti;
        this.membership = membership;
        this.creates = creates;
    }

    /** Joins, or leaves nothing behind. */
    public static Federation join(Rti rti, Membership membership, boolean creates) {
        Federation federation = new Federation(rti, membership, creates);
        try {
            if (rti.join(membership, creates)) {
                LOG.log(
                        Level.INFO,
                        () -> "\"" + membership.federateName() + "\" created the federation \""
                                + membership.federation() + "\"");
            }
        } catch (RuntimeException e) {
            Failures failures = new Failures(e);
            federation.release(failures);
            throw e;
        }
        federation.joined = true;
        return federation;
    }

    /** The connection, for as long as this federate is a member. */
    public Rti rti() {
        checkJoined();
        return rti;
    }

    /** The names of the other federates that are known, sorted. */
    public List<String> peerNames() {
        return rti().peers().list().stream().map(Peer::name).sorted().toList();
    }

    public void setHold(@Nullable Runnable waitForEnd) {
        hold = waitForEnd;
    }

    /** Whether a save or a restore keeps the RTI from taking services. */
    public boolean isHeld() {
        return hold != null;
    }

    /** A user's call that needs the RTI starts with this, before it looks at anything, as a restore may change all of it. */
    public void awaitEndOfSave() {
        if (hold != null && isJoined()) {
            hold.run();
        }
    }

    public void checkJoined() {
        checkOpen();
        if (loss != null) {
            throw new RtiException(loss.reason(), String.valueOf(loss.getMessage()), loss);
        }
    }

    public void checkOpen() {
        if (!joined) {
            throw new IllegalStateException("The Ambassador of \"" + membership.federateName() + "\" is closed");
        }
    }

    public boolean isJoined() {
        return joined && loss == null;
    }

    /** Whether it has not been closed, although its connection may be lost. */
    public boolean isOpen() {
        return joined;
    }

    public void lose(RtiException cause) {
        loss = cause;
    }

    public Membership membership() {
        return membership;
    }

    /** Takes every step of leaving, whichever of them fail. */
    public void leave(ResignAction action, Failures failures) {
        joined = false;
        if (!failures.attempt(() -> rti.resign(action))) {
            // The RTI refuses some actions while attributes are owned. This one it cannot, and it deletes nothing.
            failures.attempt(() -> rti.resign(ResignAction.UNCONDITIONALLY_DIVEST_ATTRIBUTES));
        }
        release(failures);
    }

    /** Whoever would have created the federation tries to destroy it, so that the last of them to leave does. */
    private void release(Failures failures) {
        if (creates) {
            failures.attempt(() -> rti.destroy(membership.federation()));
        }
        failures.attempt(rti::disconnect);
    }
}
