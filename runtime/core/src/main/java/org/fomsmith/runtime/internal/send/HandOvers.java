package org.fomsmith.runtime.internal.send;

import java.util.BitSet;
import org.fomsmith.runtime.internal.ownership.Ownership;
import org.fomsmith.runtime.internal.receive.Requests;
import org.fomsmith.runtime.internal.receive.Watchdog;
import org.fomsmith.runtime.internal.reckoning.Reckoner;

/** Acquires and releases attributes for publications, and sees to the values that go with them. */
public final class HandOvers {
    private final Ownership ownership;
    private final Offers offers;
    private final Sender sender;
    private final Watchdog watchdog;
    private final Requests requests;

    public HandOvers(Ownership ownership, Offers offers, Sender sender, Watchdog watchdog, Requests requests) {
        this.requests = requests;
        this.ownership = ownership;
        this.offers = offers;
        this.sender = sender;
        this.watchdog = watchdog;
    }

    void acquire(Outbox outbox, Holder holder, BitSet attributes) {
        offers.follow(holder.offer());
        requests.askBeforeAcquiring(outbox.object(), attributes);
        ownership.acquire(outbox.ownership(), holder, attributes);
    }

    void release(Outbox outbox, Holder holder, BitSet attributes) {
        if (!attributes.isEmpty()) {
            sender.sendLast(outbox, attributes, outbox.ownership().unawaited(attributes));
            ownership.release(outbox.ownership(), attributes);
            afterRelease(outbox, attributes);
            offers.follow(holder.offer());
        }
    }

    void remind(Outbox outbox) {
        ownership.remind(outbox.ownership());
    }

    /** A closing publication gives up what it owns of an object, and stops waiting for the rest. */
    void abandon(Outbox outbox, Holder holder) {
        BitSet owned = holder.owned();
        if (!owned.isEmpty()) {
            sender.sendLast(outbox, owned, outbox.ownership().unawaited(owned));
            afterRelease(outbox, owned);
        }
        outbox.removeHolder(holder);
        ownership.abandon(outbox.ownership(), holder);
    }

    private void afterRelease(Outbox outbox, BitSet attributes) {
        Reckoner reckoner = outbox.object().reckoner();
        if (reckoner != null && attributes.get(reckoner.binding().position().index())) {
            outbox.forgetTruth();
        }
        watchdog.restart(outbox.object());
    }
}
