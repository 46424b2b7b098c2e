package org.fomsmith.runtime.internal.ownership;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.membership.Failures;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.ownership.AttributeOwnership.Call;
import org.fomsmith.runtime.internal.ownership.AttributeOwnership.News;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.OwnershipPort;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Moves attributes between federates, and between the publications of this one. It feeds their state machines, and makes their calls. */
public final class Ownership {
    private final Federation federation;
    private final Problems problems;

    /** Objects whose holders may have news. Like a callback, that waits for a tick. */
    private final Set<ObjectOwnership> untold = new LinkedHashSet<>();

    public Ownership(Federation federation, Problems problems) {
        this.federation = federation;
        this.problems = problems;
    }

    public void acquire(ObjectOwnership object, Request request, BitSet attributes) {
        change(object, attributes, machine -> machine.want(request));
    }

    public void release(ObjectOwnership object, BitSet attributes) {
        change(object, attributes, AttributeOwnership::release);
    }

    public void offer(ObjectOwnership object, BitSet attributes, Bytes tag) {
        change(object, attributes, machine -> machine.offer(tag));
    }

    public void refuse(ObjectOwnership object, BitSet attributes) {
        change(object, attributes, AttributeOwnership::refuse);
    }

    public void withdraw(ObjectOwnership object, Share share, BitSet attributes) {
        change(object, attributes, machine -> machine.withdraw(share));
    }

    private void change(ObjectOwnership object, BitSet attributes, Consumer<AttributeOwnership> event) {
        object.forEach(attributes, event);
        makeCalls(object);
    }

    /** Gives offered attributes to their takers. One whose taker has withdrawn stays owned and offered. */
    public void handOver(ObjectOwnership object, BitSet attributes) {
        object.forEach(attributes, machine -> {
            if (machine.isAwaitedHere()) {
                machine.release();
            }
        });
        attempt(
                object,
                () -> object.groupBy(AttributeOwnership::offerAtRti).forEach((tag, offered) -> {
                    offered.and(attributes);
                    offered.andNot(object.inState(AttributeOwnership.State.TO_DIVEST));
                    if (!offered.isEmpty()) {
                        BitSet gone =
                                federation.rti().confirmOffer(object.object().instance(), offered, tag);
                        object.forEach(gone, AttributeOwnership::onHandedOver);
                    }
                }));
        attempt(object, () -> makeCalls(object));
    }

    /** A closing publication gives up what it owns, and stops waiting for the rest. */
    public void abandon(ObjectOwnership object, Share share) {
        object.forEach(share.owned(), AttributeOwnership::abandon);
        object.forAll(machine -> machine.withdraw(share));
        makeCalls(object);
    }

    /** Has the holders told again of all requests that are waiting. */
    public void remind(ObjectOwnership object) {
        object.forAll(AttributeOwnership::remindHolder);
        untold.add(object);
    }

    /** The holders are told in the next tick of what they had not been told at the save. */
    public void restore(SaveInput in, ObjectOwnership object, List<? extends Share> shares) {
        object.restore(in, shares);
        untold.add(object);
    }

    /** Takes what the RTI has to say of an object's ownership. */
    public void onNotice(ObjectOwnership object, Callback.Notice notice) {
        object.forEach(notice.attributes(), machine -> {
            switch (notice.kind()) {
                case ACQUIRED -> machine.onGranted(notice.tag());
                case RELEASE_REQUESTED -> machine.onReleaseRequested(notice.tag());
                case TAKER_FOUND -> machine.onTakerFound();
                case DENIED -> machine.onDenied();
                case CANCELLED -> machine.onCancelled();
                default -> throw new IllegalArgumentException(notice.kind() + " changes no owner");
            }
        });
        attempt(object, () -> makeCalls(object));
        tell(object);
    }

    /** No call of the user's is under way, so a refusal can only be reported. */
    private void attempt(ObjectOwnership object, Runnable calls) {
        problems.attempt(
                () -> "Could not follow up a change of ownership of \""
                        + object.object().name() + "\"",
                calls);
    }

    /** Tells the holders what this federate's own calls have changed. What their listeners change waits for the next tick. */
    public void tellHolders() {
        if (!untold.isEmpty()) {
            List.copyOf(untold).forEach(this::tell);
        }
    }

    private void tell(ObjectOwnership object) {
        untold.remove(object);
        tell(
                object,
                AttributeOwnership::takeGrant,
                (news, granted) -> news.share().onGranted(granted, news.tag()));
        tell(
                object,
                AttributeOwnership::takeTaker,
                (news, taken) -> news.share().onTakerFound(taken));
        tell(
                object,
                AttributeOwnership::takeReleaseRequest,
                (news, asked) -> news.share().onReleaseRequested(asked, news.tag()));
        object.groupByEach(AttributeOwnership::untoldRefusals)
                .forEach((request, refused) -> tellRefusal(object, request, refused));
    }

    /** An earlier listener may have released some of the attributes, or closed the Ambassador. */
    private void tell(
            ObjectOwnership object,
            Function<AttributeOwnership, @Nullable News> question,
            BiConsumer<News, BitSet> telling) {
        object.groupBy(question).forEach((news, attributes) -> {
            attributes.and(news.share().owned());
            if (!attributes.isEmpty() && federation.isJoined()) {
                telling.accept(news, attributes);
            }
        });
    }

    /** An earlier listener may have asked again, or withdrawn. */
    private void tellRefusal(ObjectOwnership object, Request request, BitSet candidates) {
        BitSet refused = new BitSet();
        candidates.stream()
                .filter(index -> object.machine(index).takeRefusal(request))
                .forEach(refused::set);
        Share share = requireNonNull(request.share());
        refused.andNot(share.owned());
        refused.stream()
                .filter(index -> object.isAwaited(share, index))
                .boxed()
                .toList()
                .forEach(refused::clear);
        if (!refused.isEmpty() && !object.object().isRemoved() && !share.onRefused(refused) && request.isFirm()) {
            problems.report(
                    Problem.Kind.ACQUISITION_DENIED,
                    "The owner of " + new AttributeSet(object.object().objectClass(), refused) + " of \""
                            + object.object().name() + "\" refuses to release it.",
                    null);
        }
    }

    /** All calls are made even if one fails, so that no attribute stays between two states. */
    private void makeCalls(ObjectOwnership object) {
        untold.add(object);
        Failures failures = new Failures();
        if (object.isPrivilegeReleasedToPeers()) {
            failures.attempt(() -> yieldPrivilege(object));
        }
        for (Call call : Call.values()) {
            object.groupBy(machine -> machine.tagIfDue(call)).forEach((tag, attributes) -> {
                boolean made = failures.attempt(() -> make(call, object.object().instance(), attributes, tag));
                object.forEach(
                        attributes, made ? machine -> machine.onCalled(call) : machine -> machine.onCallFailed(call));
            });
        }
        failures.rethrow();
    }

    /** An object whose privilege to delete went to nobody would stay for good. What is released with it goes in the same grant. */
    private void yieldPrivilege(ObjectOwnership object) {
        BitSet gone = federation
                .rti()
                .divestIfWanted(object.object().instance(), object.inState(AttributeOwnership.State.TO_DIVEST));
        object.forEach(gone, AttributeOwnership::onHandedOver);
        if (object.isPrivilegeReleasedToPeers()) {
            object.machine(AttributeSet.privilegeIn(object.object().objectClass()))
                    .onNotWanted();
        }
    }

    private void make(Call call, Instance object, BitSet attributes, Bytes tag) {
        OwnershipPort rti = federation.rti();
        switch (call) {
            case CANCEL_OFFER -> rti.cancelOffer(object, attributes);
            case DENY -> rti.denyRelease(object, attributes);
            case OFFER -> rti.offer(object, attributes, tag);
            case DIVEST -> rti.divest(object, attributes);
            case CANCEL -> rti.cancelAcquisition(object, attributes);
            case REQUEST -> rti.acquire(object, attributes, tag);
            case TRY -> rti.acquireIfAvailable(object, attributes);
        }
    }
}
