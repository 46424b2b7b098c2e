package org.fomsmith.runtime.internal.ownership;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.membership.Failures;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.port.Instance;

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

    public void acquire(ObjectOwnership object, Share share, BitSet attributes) {
        object.forEach(attributes, machine -> machine.want(share));
        makeCalls(object);
    }

    public void release(ObjectOwnership object, BitSet attributes) {
        object.forEach(attributes, AttributeOwnership::release);
        makeCalls(object);
    }

    /** A closing publication gives up what it owns, and stops waiting for the rest. */
    public void abandon(ObjectOwnership object, Share share) {
        object.forAll(machine -> machine.abandon(share));
        makeCalls(object);
    }

    /** Has the holders told again of all requests that are waiting. */
    public void remind(ObjectOwnership object) {
        object.forAll(AttributeOwnership::remindHolder);
        untold.add(object);
    }

    public void onGranted(ObjectOwnership object, BitSet attributes) {
        object.forEach(attributes, AttributeOwnership::onGranted);
        followUp(object);
    }

    public void onCancelled(ObjectOwnership object, BitSet attributes) {
        object.forEach(attributes, AttributeOwnership::onCancelled);
        followUp(object);
    }

    /** No call of the user's is under way, so a refusal can only be reported. */
    private void followUp(ObjectOwnership object) {
        problems.attempt(
                () -> "Could not follow up a change of ownership of \""
                        + object.object().name() + "\"",
                () -> makeCalls(object));
        tell(object);
    }

    public void onReleaseRequested(ObjectOwnership object, BitSet attributes) {
        object.forEach(attributes, AttributeOwnership::onReleaseRequested);
        tell(object);
    }

    public void onDenied(ObjectOwnership object, BitSet attributes) {
        BitSet denied = new BitSet();
        attributes.stream().filter(index -> object.machine(index).onDenied()).forEach(denied::set);
        followUp(object);
        if (!denied.isEmpty()) {
            problems.report(
                    Problem.Kind.ACQUISITION_DENIED,
                    "The owner of " + new AttributeSet(object.object().objectClass(), denied) + " of \""
                            + object.object().name() + "\" refuses to release it.",
                    null);
        }
    }

    /** Tells the holders what this federate's own calls have changed. What their listeners change waits for the next tick. */
    public void tellHolders() {
        if (!untold.isEmpty()) {
            List.copyOf(untold).forEach(this::tell);
        }
    }

    private void tell(ObjectOwnership object) {
        untold.remove(object);
        object.byShare(AttributeOwnership::takeGrant)
                .forEach((share, granted) -> tell(share, granted, Share::onGranted));
        object.byShare(AttributeOwnership::takeReleaseRequest)
                .forEach((share, asked) -> tell(share, asked, Share::onReleaseRequested));
    }

    /** An earlier listener may have released some of the attributes. */
    private static void tell(Share share, BitSet attributes, BiConsumer<Share, BitSet> news) {
        attributes.and(share.owned());
        if (!attributes.isEmpty()) {
            news.accept(share, attributes);
        }
    }

    /** All calls are made even if one fails, so that no attribute stays between two states. */
    private void makeCalls(ObjectOwnership object) {
        untold.add(object);
        Instance instance = object.object().instance();
        Failures failures = new Failures();
        call(
                object,
                AttributeOwnership.State.TO_DIVEST,
                attributes -> federation.rti().divest(instance, attributes),
                failures);
        call(
                object,
                AttributeOwnership.State.TO_CANCEL,
                attributes -> federation.rti().cancelAcquisition(instance, attributes),
                failures);
        call(
                object,
                AttributeOwnership.State.TO_REQUEST,
                attributes -> federation.rti().acquire(instance, attributes),
                failures);
        failures.rethrow();
    }

    private static void call(
            ObjectOwnership object, AttributeOwnership.State state, Consumer<BitSet> service, Failures failures) {
        BitSet attributes = object.inState(state);
        if (!attributes.isEmpty()) {
            boolean made = failures.attempt(() -> service.accept(attributes));
            object.forEach(attributes, made ? AttributeOwnership::onCalled : AttributeOwnership::onCallFailed);
        }
    }
}
