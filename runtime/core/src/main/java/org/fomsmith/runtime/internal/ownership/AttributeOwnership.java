package org.fomsmith.runtime.internal.ownership;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * The state machine for one attribute of one object in this federate. It makes no calls. It says which are due, and {@link Ownership} makes
 * each for all attributes of the object together.
 */
final class AttributeOwnership {
    enum State {
        /** Free, or another federate's. */
        NOT_OWNED,
        /** The RTI is to be asked for it. */
        TO_REQUEST,
        /** The RTI has been asked, and has not granted it yet. */
        REQUESTED,
        /** The RTI is to be asked for it, if it is available. */
        TO_TRY,
        /** The RTI has been asked so. It will answer, and that request cannot be cancelled. */
        TRYING,
        /** Nobody here waits any more, so the request is to be cancelled. */
        TO_CANCEL,
        /** The request has been cancelled. The RTI will confirm that, unless a grant or a denial was on its way. */
        CANCELLING,
        /** A share owns it. */
        OWNED,
        /** It is to be given up at the RTI. */
        TO_DIVEST
    }

    /** The calls on the RTI, in the order in which they are made. */
    enum Call {
        CANCEL_OFFER,
        DENY,
        OFFER,
        DIVEST,
        CANCEL,
        REQUEST,
        TRY
    }

    /** What a share has yet to be told of the attribute, with the tag that came with it. */
    record News(Share share, Bytes tag) {}

    private final int index;

    /** Who waits for it, in the order of asking. */
    private final Deque<Request> waiters = new ArrayDeque<>(2);

    private final List<Request> refused = new ArrayList<>(0);
    private State state;
    private @Nullable Share holder;

    /** The tag of the holder's offer. It is null while there is none. */
    private @Nullable Bytes offer;

    /** The tag of a grant that the holder has yet to be told of. */
    private @Nullable Bytes untoldGrant;

    private boolean offeredAtRti;
    private boolean denying;
    private boolean requestUntold;
    private boolean takerUntold;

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
        return waiters.stream().anyMatch(request -> request.isOf(share));
    }

    boolean isAwaitedHere() {
        return waiters.stream().anyMatch(request -> !request.isOfPeers());
    }

    void want(Request request) {
        Share share = requireNonNull(request.share());
        waiters.removeIf(earlier -> earlier.isOf(share) && request.isFirm() && !earlier.isFirm());
        if (share.equals(holder) || isAwaitedBy(share)) {
            return;
        }
        refused.removeIf(earlier -> earlier.isOf(share));
        if (!request.isFirm() && (state == State.REQUESTED || (state == State.OWNED && offer == null))) {
            refused.add(request);
            return;
        }
        waiters.add(request);
        if (state == State.NOT_OWNED) {
            becomeNotOwned();
        } else if (state == State.OWNED) {
            requestUntold = true;
        }
    }

    /** The holder lets go. A publication of this federate that is next in line gets it without the RTI. */
    void release() {
        release(requireNonNullElse(offer, Bytes.EMPTY));
    }

    private void release(Bytes tag) {
        if (waiters.isEmpty() || waiters.element().isOfPeers()) {
            state = State.TO_DIVEST;
        } else {
            passTo(requireNonNull(waiters.remove().share()), tag);
        }
    }

    /** An offer that stands already keeps its tag. */
    void offer(Bytes tag) {
        offer = requireNonNullElse(offer, tag);
        requestUntold = true;
    }

    /** The holder turns down all that wait. */
    void refuse() {
        denying |= waiters.removeIf(Request::isOfPeers);
        refuseAll(request -> true);
    }

    /** A share stops waiting, or takes its offer back. */
    void withdraw(Share share) {
        waiters.removeIf(request -> request.isOf(share));
        refused.removeIf(request -> request.isOf(share));
        if (share.equals(holder) && offer != null) {
            endOffer();
            requestUntold = true;
        } else if (state == State.REQUESTED && waiters.isEmpty()) {
            state = State.TO_CANCEL;
        } else if (state == State.TRYING && waiters.isEmpty()) {
            state = State.CANCELLING;
        }
    }

    /** The holder lets go for good, even if the RTI should refuse that. */
    void abandon() {
        dropHolder();
        release();
    }

    /** A grant that nobody here waits for any more is given back. */
    void onGranted(Bytes tag) {
        if (state != State.OWNED) {
            release(tag);
        }
    }

    /** The owner has refused, or the attribute is not available. A firm request that was made since the try is still to be made. */
    void onDenied() {
        if (state == State.REQUESTED || state == State.TRYING) {
            boolean wasFirm = state == State.REQUESTED;
            refuseAll(request -> wasFirm || !request.isFirm());
            becomeNotOwned();
        } else {
            onCancelled();
        }
    }

    /** A publication that has asked since the cancellation needs a new request. */
    void onCancelled() {
        if (state == State.CANCELLING) {
            becomeNotOwned();
        }
    }

    /** The peers keep their place in the queue, with the tag of their latest request. */
    void onReleaseRequested(Bytes tag) {
        if (state == State.OWNED) {
            Request peers = new Request(null, true, tag);
            List<Request> queue = new ArrayList<>(waiters);
            queue.replaceAll(request -> request.isOfPeers() ? peers : request);
            waiters.clear();
            waiters.addAll(queue);
            if (!waiters.contains(peers)) {
                waiters.add(peers);
            }
        }
        remindHolder();
    }

    /** A taker that has crossed the end of the offer is still waiting, and the RTI asks for it again. */
    void onTakerFound() {
        takerUntold = offer != null;
    }

    /** Whether its holder has let go because the peers are said to wait for it. */
    boolean isReleasedToPeers() {
        return state == State.TO_DIVEST && holder != null && !waiters.isEmpty();
    }

    /** The peers' request had been withdrawn, so it stays with its holder. */
    void onNotWanted() {
        waiters.removeIf(Request::isOfPeers);
        state = State.OWNED;
        requestUntold = true;
    }

    /** The RTI has given it to the taker of the offer, or to a peer that has asked. */
    void onHandedOver() {
        becomeNotOwned();
    }

    /** Has the holder told again, if anybody waits. */
    void remindHolder() {
        requestUntold = state == State.OWNED;
    }

    /** The tag to make a call with, if that call is due. */
    @Nullable
    Bytes tagIfDue(Call call) {
        boolean isDue = switch (call) {
            case CANCEL_OFFER -> state == State.OWNED && offeredAtRti && offer == null;
            case DENY -> denying;
            case OFFER -> state == State.OWNED && !offeredAtRti && offer != null && !isAwaitedHere();
            case DIVEST -> state == State.TO_DIVEST;
            case CANCEL -> state == State.TO_CANCEL;
            case REQUEST -> state == State.TO_REQUEST;
            case TRY -> state == State.TO_TRY;
        };
        if (!isDue) {
            return null;
        }
        return call == Call.OFFER
                ? offer
                : call == Call.REQUEST ? waiters.element().tag() : Bytes.EMPTY;
    }

    /** The tag of an offer that the RTI knows of, or null. */
    @Nullable
    Bytes offerAtRti() {
        return offeredAtRti ? offer : null;
    }

    void onCalled(Call call) {
        switch (call) {
            case CANCEL_OFFER -> offeredAtRti = false;
            case DENY -> denying = false;
            case OFFER -> offeredAtRti = true;
            case DIVEST -> becomeNotOwned();
            case CANCEL -> state = State.CANCELLING;
            case REQUEST -> state = State.REQUESTED;
            case TRY -> state = State.TRYING;
        }
    }

    /** An attribute that could not be released or offered stays with its holder. */
    void onCallFailed(Call call) {
        switch (call) {
            case CANCEL_OFFER, DENY -> onCalled(call);
            case OFFER -> endOffer();
            case DIVEST, CANCEL, REQUEST, TRY -> {
                if (holder == null) {
                    waiters.clear();
                }
                state = holder == null ? State.NOT_OWNED : State.OWNED;
            }
        }
    }

    private void becomeNotOwned() {
        dropHolder();
        offeredAtRti = false;
        waiters.removeIf(Request::isOfPeers);
        if (waiters.stream().anyMatch(Request::isFirm)) {
            refuseAll(request -> !request.isFirm());
            state = State.TO_REQUEST;
        } else {
            state = waiters.isEmpty() ? State.NOT_OWNED : State.TO_TRY;
        }
    }

    /** A grant that the holder has yet to be told of. It then counts as told. */
    @Nullable
    News takeGrant() {
        News untold = untoldGrant == null ? null : new News(requireNonNull(holder), untoldGrant);
        untoldGrant = null;
        return untold;
    }

    /** That somebody waits, unless the attribute is offered anyway. The holder must hear of its grant first. */
    @Nullable
    News takeReleaseRequest() {
        if (untoldGrant != null || offer != null || !requestUntold) {
            return null;
        }
        requestUntold = false;
        return waiters.isEmpty() || holder == null
                ? null
                : new News(holder, waiters.getLast().tag());
    }

    /** That the holder's offer is taken, by a peer or by a publication of this federate. */
    @Nullable
    News takeTaker() {
        boolean isTaken = offer != null && (takerUntold || isAwaitedHere());
        takerUntold = false;
        return isTaken ? new News(requireNonNull(holder), Bytes.EMPTY) : null;
    }

    /** The requests that have been turned down, and whose shares have yet to be told. */
    List<Request> untoldRefusals() {
        return List.copyOf(refused);
    }

    /** Whether a refusal is still to be told. It then counts as told. */
    boolean takeRefusal(Request request) {
        return refused.removeIf(request::equals);
    }

    private void refuseAll(Predicate<Request> which) {
        waiters.stream().filter(which).forEach(refused::add);
        waiters.removeIf(which);
    }

    private void endOffer() {
        offer = null;
        takerUntold = false;
        refuseAll(request -> !request.isFirm());
    }

    private void passTo(Share next, Bytes tag) {
        dropHolder();
        endOffer();
        holder = next;
        next.setOwned(index, true);
        state = State.OWNED;
        untoldGrant = tag;
        requestUntold = true;
    }

    private void dropHolder() {
        if (holder != null) {
            holder.setOwned(index, false);
        }
        holder = null;
        offer = null;
        untoldGrant = null;
        requestUntold = false;
        takerUntold = false;
    }

    /** The shares must have been written. */
    void save(SaveOutput out) {
        out.writeEnum(state);
        out.writeNullable(holder, out::writeReference);
        out.writeAll(waiters, request -> request.save(out));
        out.writeAll(refused, request -> request.save(out));
        out.writeNullable(offer, out::writeTag);
        out.writeNullable(untoldGrant, out::writeTag);
        List.of(offeredAtRti, denying, requestUntold, takerUntold).forEach(out::writeBoolean);
    }

    static AttributeOwnership read(SaveInput in, int index) {
        AttributeOwnership machine = new AttributeOwnership(index, null);
        machine.state = in.readEnum(State.class);
        machine.holder = in.readNullable(() -> in.readReference(Share.class));
        machine.waiters.addAll(in.readAll(() -> Request.read(in)));
        machine.refused.addAll(in.readAll(() -> Request.read(in)));
        machine.offer = in.readNullable(in::readTag);
        machine.untoldGrant = in.readNullable(in::readTag);
        machine.offeredAtRti = in.readBoolean();
        machine.denying = in.readBoolean();
        machine.requestUntold = in.readBoolean();
        machine.takerUntold = in.readBoolean();
        return machine;
    }
}
