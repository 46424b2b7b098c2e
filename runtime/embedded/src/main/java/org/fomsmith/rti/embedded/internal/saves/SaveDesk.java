package org.fomsmith.rti.embedded.internal.saves;

import static java.util.Objects.requireNonNull;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.fomsmith.rti.embedded.internal.mail.Unkindness;
import org.fomsmith.rti.embedded.internal.member.Federate;
import org.fomsmith.runtime.internal.port.SavePort;
import org.fomsmith.runtime.internal.port.SavePort.News;
import org.jspecify.annotations.Nullable;

/** What one federate has been told of saves and restores. */
public final class SaveDesk {
    private final Federate federate;
    private final Queue<News> news = new ConcurrentLinkedQueue<>();

    /** The round that this federate has been told of, until it has read of its end. No callback is delivered meanwhile. */
    private @Nullable SaveRound told;

    private boolean hasReadEnd = true;
    private int pollsSinceRequest;

    SaveDesk(Federate federate) {
        this.federate = federate;
    }

    Federate federate() {
        return federate;
    }

    public void tell(News item) {
        news.add(item);
    }

    /** Like {@link #takeNews}, it needs no lock. */
    public boolean hasNews() {
        return !news.isEmpty();
    }

    public @Nullable News takeNews() {
        return news.poll();
    }

    public void noteEndRead() {
        hasReadEnd = true;
    }

    public boolean holdsCallbacks() {
        return !hasReadEnd;
    }

    /** The last round that it has been told of. */
    public SaveRound told() {
        return requireNonNull(told);
    }

    boolean isToldOf(SaveRound round) {
        return round.equals(told);
    }

    /** Tells the federate of a round that has begun. The unkind RTI tells each after another number of polls, and the result is whether it is still to. */
    boolean instructIfDue(SaveRound round, @Nullable Unkindness unkindness) {
        if (!hasReadEnd) {
            return false;
        }
        if (!news.isEmpty()
                || (unkindness != null
                        && pollsSinceRequest++
                                < Math.floorMod(
                                        unkindness.seed() + federate.name().hashCode(), unkindness.mostPolls() + 1L))) {
            return true;
        }
        told = round;
        hasReadEnd = false;
        pollsSinceRequest = 0;
        news.add(new News(
                round.isRestore() ? SavePort.Kind.RESTORE_NOW : SavePort.Kind.SAVE_NOW,
                round.label(),
                federate.name()));
        return false;
    }
}
