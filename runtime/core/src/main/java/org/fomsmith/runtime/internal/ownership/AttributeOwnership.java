package org.fomsmith.runtime.internal.ownership;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The state machine for one attribute of one object in this federate. It makes no calls. A state that needs one names it, and {@link
 * Ownership} makes it for all attributes of the object together.
 */
final class AttributeOwnership {
    enum State {
        /** Free, or another federate's. */
        NOT_OWNED,
        /** The RTI is to be asked for it. */
        TO_REQUEST,
        /** The RTI has been asked, and has not granted it yet. */
        REQUESTED,
        /** Nobody here waits any more, so the request is to be cancelled. */
        TO_CANCEL,
        /** The request has been cancelled. The RTI will confirm that, unless a grant or a denial was on its way. */
        CANCELLING,
        /** A share owns it. */
        OWNED,
        /** It is to be given up at the RTI. */
        TO_DIVEST
    }

    /** Stands in the queue for the other federates that have asked. The RTI knows who they are. */
    private static final Share PEERS = new Share() {
        @Override
        protected void onGranted(BitSet attributes) {}

        @Override
        protected void onReleaseRequested(BitSet attributes) {}
    };

    private final int index;

    /** Who waits for it, in the order of asking. */
    private final Deque<Share> waiters = new ArrayDeque<>(2);

    private State state;
    private @Nullable Share holder;
    private boolean grantUntold;
    private boolean requestUntold;

    /** The holder is the share that got the attribute by registering the object, if there is one. */
    AttributeOwnership(int index, @Nullable Share holder) {
        this.index = index;
        this.holder = holder;
        this.state = holder == null ? State.NOT_OWNED : State.OWNED;
    }

    State state() {
        return state;
    }

    boolean isAwaited() {
        return !waiters.isEmpty();
    }

    boolean isAwaitedBy(Share share) {
        return waiters.contains(share);
    }

    void want(Share share) {
        if (share.equals(holder) || waiters.contains(share)) {
            return;
        }
        waiters.add(share);
        if (state == State.NOT_OWNED) {
            state = State.TO_REQUEST;
        } else if (state == State.OWNED) {
            requestUntold = true;
        }
    }

    /** The holder lets go. A publication of this federate that is next in line gets it without the RTI. */
    void release() {
        if (waiters.isEmpty() || waiters.element().equals(PEERS)) {
            state = State.TO_DIVEST;
        } else {
            passTo(waiters.remove());
        }
    }

    /** A share stops waiting, or lets go for good. */
    void abandon(Share share) {
        waiters.remove(share);
        if (share.equals(holder)) {
            dropHolder();
            release();
        } else if (state == State.REQUESTED && waiters.isEmpty()) {
            state = State.TO_CANCEL;
        }
    }

    /** A grant that nobody here waits for any more is given back. */
    void onGranted() {
        if (state != State.OWNED) {
            release();
        }
    }

    /** The owner has refused. The result is whether that ends a request that somebody here is waiting on. */
    boolean onDenied() {
        if (state != State.REQUESTED) {
            onCancelled();
            return false;
        }
        waiters.clear();
        state = State.NOT_OWNED;
        return true;
    }

    /** A publication that has asked since the cancellation needs a new request. */
    void onCancelled() {
        if (state == State.CANCELLING) {
            becomeNotOwned();
        }
    }

    void onReleaseRequested() {
        if (state == State.OWNED && !waiters.contains(PEERS)) {
            waiters.add(PEERS);
        }
        remindHolder();
    }

    /** Has the holder told again, if anybody waits. */
    void remindHolder() {
        requestUntold = state == State.OWNED;
    }

    /** The call that the state names has been made. */
    void onCalled() {
        switch (state) {
            case TO_REQUEST -> state = State.REQUESTED;
            case TO_CANCEL -> state = State.CANCELLING;
            default -> becomeNotOwned();
        }
    }

    private void becomeNotOwned() {
        dropHolder();
        waiters.remove(PEERS);
        state = waiters.isEmpty() ? State.NOT_OWNED : State.TO_REQUEST;
    }

    /** The call that the state names has failed. An attribute that could not be released stays with its holder. */
    void onCallFailed() {
        if (holder == null) {
            waiters.clear();
        }
        state = holder == null ? State.NOT_OWNED : State.OWNED;
    }

    /** The holder, if it has yet to be told of its grant. It then counts as told. */
    @Nullable
    Share takeGrant() {
        Share untold = grantUntold ? holder : null;
        grantUntold = false;
        return untold;
    }

    /** The holder, if it has yet to be told that somebody waits. It must hear of its grant first. */
    @Nullable
    Share takeReleaseRequest() {
        if (grantUntold) {
            return null;
        }
        Share untold = requestUntold && !waiters.isEmpty() ? holder : null;
        requestUntold = false;
        return untold;
    }

    private void passTo(Share next) {
        dropHolder();
        holder = next;
        next.setOwned(index, true);
        state = State.OWNED;
        grantUntold = true;
        requestUntold = true;
    }

    private void dropHolder() {
        if (holder != null) {
            holder.setOwned(index, false);
        }
        holder = null;
        grantUntold = false;
        requestUntold = false;
    }
}
