package org.fomsmith.runtime;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.model.ObjectClassDescriptor;
import org.fomsmith.runtime.rti.RtiException;

/** Moves attributes between federates, and between the publications of this one. A request waits until its owner lets go. */
final class Ownership {
    private final Session session;
    private final Sender sender;
    private final Reflector reflector;
    /** What publications of this federate have to tell each other, which like a callback waits for a tick. */
    private final Queue<Runnable> local = new ArrayDeque<>();

    /** What all publications of an object's class offer. A grant of anything else has been undone by unpublishing it. */
    private final Function<ObjectState, BitSet> published;

    Ownership(Session session, Sender sender, Reflector reflector, Function<ObjectState, BitSet> published) {
        this.published = published;
        this.session = session;
        this.sender = sender;
        this.reflector = reflector;
    }

    void acquire(Holding<?> holding, BitSet attributes) {
        attributes.andNot(holding.owned);
        attributes.andNot(holding.wanted);
        BitSet remote = (BitSet) attributes.clone();
        holding.outbox.holdings.forEach(other -> {
            remote.andNot(other.owned);
            remote.andNot(other.wanted);
        });
        holding.publication.follow(reflector);
        if (!remote.isEmpty()) {
            session.rti().acquire(holding.object.instance, remote);
        }
        holding.wanted.or(attributes);
        if (attributes.intersects(holding.outbox.owned())) {
            local.add(() -> releaseRequested(holding.object, attributes));
        }
    }

    /** What another publication of this federate is waiting for passes to it without the RTI. */
    void release(Holding<?> holding, BitSet attributes) {
        if (attributes.isEmpty()) {
            return;
        }
        sender.flush(holding.outbox);
        BitSet freed = (BitSet) attributes.clone();
        holding.outbox.holdings.forEach(other -> freed.andNot(other.wanted));
        if (!freed.isEmpty()) {
            session.rti().divest(holding.object.instance, freed);
        }
        holding.owned.andNot(attributes);
        if (ObjectClassDescriptor.motionOf(holding.objectClass())
                .filter(binding -> attributes.get(binding.position().index()))
                .isPresent()) {
            holding.outbox.truth = null;
            holding.outbox.sentTruth = null;
        }
        holding.publication.follow(reflector);
        holding.object.lastHeard = session.clocks().running();
        grant(holding.outbox, attributes).forEach(local::add);
    }

    /** A closing publication gives up what it owns, and stops waiting for the rest. */
    void abandon(Holding<?> holding) {
        BitSet cancelled = (BitSet) holding.wanted.clone();
        holding.wanted.clear();
        cancelled.andNot(holding.outbox.owned());
        holding.outbox.holdings.forEach(other -> cancelled.andNot(other.wanted));
        if (!cancelled.isEmpty()) {
            session.rti().cancelAcquisition(holding.object.instance, cancelled);
        }
        release(holding, (BitSet) holding.owned.clone());
        holding.end();
        holding.outbox.holdings.remove(holding);
    }

    void acquired(ObjectState object, BitSet attributes) {
        Outbox outbox = object.outbox;
        List<Runnable> notices = outbox == null ? List.of() : grant(outbox, attributes);
        BitSet unwanted = (BitSet) attributes.clone();
        unwanted.andNot(outbox == null ? new BitSet() : outbox.owned());
        unwanted.and(published.apply(object));
        if (!unwanted.isEmpty()) {
            giveBack(object, unwanted);
        }
        notices.forEach(Runnable::run);
    }

    /** The request was cancelled too late. */
    private void giveBack(ObjectState object, BitSet attributes) {
        try {
            session.rti().divest(object.instance, attributes);
        } catch (RtiException e) {
            // It is refused if they were unpublished meanwhile, which has given them up already.
            if (e.reason() != RtiException.Reason.REFUSED) {
                throw e;
            }
        }
    }

    void denied(ObjectState object, BitSet attributes) {
        if (object.outbox != null
                && object.outbox.holdings.stream().anyMatch(holding -> holding.wanted.intersects(attributes))) {
            object.outbox.holdings.forEach(holding -> holding.wanted.andNot(attributes));
            session.problems()
                    .report(
                            Problem.Kind.ACQUISITION_DENIED,
                            "The owner of " + new AttributeSet(object.objectClass(), attributes) + " of \""
                                    + object.name() + "\" refuses to release it.",
                            null);
        }
    }

    /** Gives each attribute to the first holding that wants it, and returns the calls that tell their listeners. */
    private static List<Runnable> grant(Outbox outbox, BitSet attributes) {
        List<Runnable> notices = new ArrayList<>();
        BitSet left = (BitSet) attributes.clone();
        for (Holding<?> holding : outbox.holdings) {
            BitSet granted = AttributeSet.common(left, holding.wanted);
            if (!granted.isEmpty()) {
                holding.owned.or(granted);
                holding.wanted.andNot(granted);
                left.andNot(granted);
                notices.add(() -> Publication.tellAcquired(holding, granted));
            }
        }
        return notices;
    }

    void releaseRequested(ObjectState object, BitSet attributes) {
        for (Holding<?> holding : object.outbox == null ? List.<Holding<?>>of() : List.copyOf(object.outbox.holdings)) {
            BitSet asked = AttributeSet.common(attributes, holding.owned);
            if (!asked.isEmpty()) {
                Publication.tellReleaseRequested(holding, asked);
            }
        }
    }

    void deliverLocal() {
        for (int left = local.size(); left > 0; left--) {
            local.remove().run();
        }
    }
}
