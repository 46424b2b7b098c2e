package org.fomsmith.runtime.internal.send;

import java.util.BitSet;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.internal.ownership.Ownership;
import org.fomsmith.runtime.internal.ownership.Request;
import org.fomsmith.runtime.internal.receive.Discoveries;
import org.fomsmith.runtime.internal.receive.Requests;
import org.fomsmith.runtime.internal.receive.Watchdog;
import org.fomsmith.runtime.internal.reckoning.Reckoner;
import org.fomsmith.runtime.value.Bytes;

/** Moves attributes for publications, and sees to the values that go with them. */
public final class HandOvers {
    private final Ownership ownership;
    private final Offers offers;
    private final Sender sender;
    private final Watchdog watchdog;
    private final Requests requests;
    private final Discoveries discoveries;

    public HandOvers(
            Ownership ownership,
            Offers offers,
            Sender sender,
            Watchdog watchdog,
            Requests requests,
            Discoveries discoveries) {
        this.ownership = ownership;
        this.offers = offers;
        this.sender = sender;
        this.watchdog = watchdog;
        this.requests = requests;
        this.discoveries = discoveries;
    }

    void acquire(Outbox outbox, Holder holder, BitSet attributes, boolean isFirm, Bytes tag) {
        offers.follow(holder.offer());
        requests.askBeforeAcquiring(outbox.object(), attributes);
        ownership.acquire(outbox.ownership(), new Request(holder, isFirm, tag), attributes);
    }

    void release(Outbox outbox, Holder holder, BitSet attributes) {
        sendLast(outbox, attributes);
        ownership.release(outbox.ownership(), attributes);
        afterRelease(outbox, attributes);
        offers.follow(holder.offer());
    }

    /** Gives offered attributes to their takers. The result is those that have gone. */
    BitSet handOver(Outbox outbox, Holder holder, BitSet attributes) {
        sendLast(outbox, attributes);
        ownership.handOver(outbox.ownership(), attributes);
        BitSet gone = (BitSet) attributes.clone();
        gone.andNot(holder.owned());
        afterRelease(outbox, gone);
        return gone;
    }

    /** The publication subscribes now, so that it misses none of the taker's updates. */
    void offer(Outbox outbox, Holder holder, BitSet attributes, Bytes tag) {
        offers.follow(holder.offer());
        ownership.offer(outbox.ownership(), attributes, tag);
    }

    void refuse(Outbox outbox, BitSet attributes) {
        ownership.refuse(outbox.ownership(), attributes);
    }

    void withdraw(Outbox outbox, Holder holder, BitSet attributes) {
        ownership.withdraw(outbox.ownership(), holder, attributes);
    }

    void remind(Outbox outbox) {
        ownership.remind(outbox.ownership());
    }

    /** A closing publication gives up what it owns of an object, and stops waiting for the rest. */
    void abandon(Outbox outbox, Holder holder) {
        BitSet owned = holder.owned();
        if (!owned.isEmpty()) {
            sendLast(outbox, owned);
            afterRelease(outbox, owned);
        }
        outbox.removeHolder(holder);
        ownership.abandon(outbox.ownership(), holder);
    }

    private void sendLast(Outbox outbox, BitSet attributes) {
        sender.sendLast(outbox, attributes, outbox.ownership().unawaited(attributes));
    }

    private void afterRelease(Outbox outbox, BitSet attributes) {
        ObjectState object = outbox.object();
        Reckoner reckoner = object.reckoner();
        if (reckoner != null && attributes.get(reckoner.binding().position().index())) {
            outbox.forgetTruth();
        }
        if (object.isRegisteredHere() && !outbox.mayDelete()) {
            discoveries.adopt(object);
        }
        watchdog.restart(object);
    }
}
