package org.fomsmith.rti.embedded.internal;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.fomsmith.runtime.internal.port.ClassNumbers;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.internal.port.SavePort;
import org.fomsmith.runtime.internal.port.SavedHandles;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.jspecify.annotations.Nullable;

/** One federate's side of saves and restores. */
final class SaveDesk implements SavePort, SavedHandles {
    private final Federate federate;
    private final Queue<News> news = new ConcurrentLinkedQueue<>();
    /** The round that this federate has been told of, until it has read of its end. No callback is delivered meanwhile. */
    private @Nullable SaveRound told;

    private boolean hasReadEnd = true;
    private int pollsSinceRequest;

    SaveDesk(Federate federate) {
        this.federate = federate;
    }

    private SaveServices services() {
        return federate.execution.saves();
    }

    void tell(News item) {
        news.add(item);
    }

    boolean holdsCallbacks() {
        return !hasReadEnd;
    }

    /** Tells the federate of a round that has begun. The unkind RTI tells each after another number of polls, and the result is whether it is still to. */
    boolean instructIfDue() {
        SaveRound round = services().round();
        Unkindness unkindness = federate.execution.network.unkindness();
        if (round == null || !hasReadEnd) {
            return false;
        }
        if (!news.isEmpty()
                || (unkindness != null
                        && pollsSinceRequest++
                                < Math.floorMod(
                                        unkindness.seed() + federate.name.hashCode(), unkindness.mostPolls() + 1L))) {
            return true;
        }
        told = round;
        hasReadEnd = false;
        pollsSinceRequest = 0;
        news.add(new News(round.isRestore() ? Kind.RESTORE_NOW : Kind.SAVE_NOW, round.label(), federate.name));
        return false;
    }

    /** A federate that acts between the instruction and its answer has changed the state that it is to save. */
    void beforeService() {
        SaveRound round = services().round();
        if (round != null && round.equals(told)) {
            if (round.hasAccepted(federate)) {
                services().checkNoneIsUnderWay("\"" + federate.name + "\" cannot use the RTI");
            }
            services().fail("\"" + federate.name + "\" was in the middle of a call");
        }
    }

    @Override
    public void requestSave(String label, Path folder) {
        request(false, label, folder);
    }

    @Override
    public void requestRestore(String label, Path folder) {
        request(true, label, folder);
    }

    private void request(boolean isRestore, String label, Path folder) {
        federate.query(() -> services().request(isRestore, label, folder))
                .ifPresent(reason -> tell(new News(Kind.REFUSED, label, reason)));
    }

    @Override
    public boolean hasNews() {
        return !news.isEmpty();
    }

    @Override
    public @Nullable News nextNews() {
        News next = news.poll();
        if (next != null && next.kind().isEnd()) {
            locked(() -> hasReadEnd = true);
        }
        return next;
    }

    @Override
    public void poll() {
        locked(federate::noteChangesSeen);
    }

    @Override
    public void accept() {
        locked(() -> services().accept(told(), federate));
    }

    @Override
    public void decline(String reason) {
        locked(() -> {
            if (told().equals(services().round())) {
                services().fail(reason);
            }
        });
    }

    @Override
    public long saveId() {
        return told().id();
    }

    /** The RTI's own file has it all. */
    @Override
    public void writeState(SaveOutput out) {}

    @Override
    public void readState(SaveInput in, ClassNumbers numbers) {}

    @Override
    public void writeObject(SaveOutput out, Instance object) {
        out.writeInt(federate.query(() -> told().numberOf((FederationObject.View) object)));
    }

    @Override
    public Instance readObject(SaveInput in, ClassNumbers numbers) {
        return told().views().get(in.readInt());
    }

    @Override
    public long tokenOf(RtiRegion region) {
        return federate.query(() -> told().numberOf((EmbeddedRegion) region));
    }

    @Override
    public boolean canRestoreRegion(long token) {
        return true;
    }

    @Override
    public RtiRegion restoredRegion(long token) {
        return told().regions().get((int) token);
    }

    private SaveRound told() {
        return requireNonNull(told);
    }

    private void locked(Runnable action) {
        federate.query(() -> {
            action.run();
            return this;
        });
    }
}
