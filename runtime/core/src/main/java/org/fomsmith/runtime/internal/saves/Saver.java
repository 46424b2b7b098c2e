package org.fomsmith.runtime.internal.saves;

import static java.util.Objects.requireNonNull;
import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.util.function.Consumer;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.dispatch.Listeners;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.port.SavePort;
import org.fomsmith.runtime.internal.store.SaveException;
import org.fomsmith.runtime.internal.time.Clocks;
import org.jspecify.annotations.Nullable;

/** Answers the RTI's news of saves and restores, and holds the federate from the beginning of each to its end. */
public final class Saver {
    private final Federation federation;
    private final Clocks clocks;
    private final FederateSaves files;
    private final Listeners<Consumer<? super String>> saves;
    private final Listeners<Consumer<? super String>> restores;
    private Runnable waitForEnd = () -> {};
    private @Nullable RequestState request;
    /** What restores the save that has been checked. */
    private @Nullable Runnable checked;
    /** Why this federate has declined the one under way. An RTI may not pass that on. */
    private @Nullable String ownReason;

    private boolean prepared;
    private boolean restoring;

    public Saver(Federation federation, Clocks clocks, FederateSaves files, Dispatcher dispatcher) {
        this.federation = federation;
        this.clocks = clocks;
        this.files = files;
        this.saves = new Listeners<>(dispatcher, "saves");
        this.restores = new Listeners<>(dispatcher, "restores");
    }

    /** Sets how a call that needs the RTI waits while the federate is held. */
    public void waitWith(Runnable wait) {
        waitForEnd = wait;
    }

    public ProgramState program() {
        return files.program();
    }

    public Listeners<Consumer<? super String>> saves() {
        return saves;
    }

    public Listeners<Consumer<? super String>> restores() {
        return restores;
    }

    public boolean isUnderWay() {
        return federation.isHeld() || restoring;
    }

    public RequestState request(boolean isRestore, String label) {
        if (requireNonNull(label, "label").isBlank()) {
            throw new IllegalArgumentException("A save's label must not be blank");
        }
        if (request != null) {
            throw new IllegalStateException("This federate's request for " + request + " is not over");
        }
        federation.awaitEndOfSave();
        if (isRestore) {
            port().requestRestore(label, files.folderOf(label));
        } else {
            port().requestSave(label, files.folderOf(label));
        }
        request = new RequestState(isRestore, label);
        return request;
    }

    /** Whether a tick is for {@link #attend} alone. */
    public boolean needsAttention() {
        return federation.isHeld() || port().hasNews();
    }

    public void attend() {
        if (federation.isHeld()) {
            port().poll();
        }
        while (federation.isJoined() && port().hasNews()) {
            take(requireNonNull(port().nextNews()));
        }
    }

    private void take(SavePort.News news) {
        String label = news.label();
        switch (news.kind()) {
            case SAVE_NOW ->
                answer("saved", () -> {
                    files.prepare(label, port().saveId());
                    prepared = true;
                });
            case RESTORE_BEGUN -> hold(waitForEnd);
            case RESTORE_NOW -> answer("restored", () -> checked = check(label, news.detail()));
            case SAVED -> commit(label);
            case RESTORED -> restore(label);
            case NOT_SAVED, NOT_RESTORED -> fail(news);
            case REFUSED -> endRequest(news.detail());
        }
    }

    private void answer(String done, Runnable work) {
        hold(() -> {
            throw new IllegalStateException("A writer of saved state cannot make a call that needs the RTI");
        });
        String refusal = "\"" + federation.membership().federateName() + "\" cannot be " + done + ", as ";
        // Whatever is thrown, the whole federation is waiting for the answer.
        ownReason = refusal + "an error has left its tick";
        try {
            work.run();
            ownReason = null;
        } catch (SaveException e) {
            ownReason = refusal + e.getMessage();
        } finally {
            hold(waitForEnd);
            tellAnswer();
        }
    }

    private void tellAnswer() {
        if (!federation.isJoined()) {
            return;
        }
        if (ownReason == null) {
            port().accept();
        } else {
            port().decline(ownReason);
        }
    }

    private Runnable check(String label, String savedName) {
        if (!savedName.equals(federation.membership().federateName())) {
            throw new SaveException("the RTI gives it the state of \"" + savedName
                    + "\". Join under the name that the federate had in the save");
        }
        return files.check(label, port().saveId());
    }

    private void commit(String label) {
        String failure = null;
        try {
            files.fileOf(label).commit();
        } catch (SaveException e) {
            failure = e.getMessage();
            warn(false, label, String.valueOf(failure));
        }
        release();
        settleRequest(false, label, failure);
        if (failure == null) {
            saves.call(null, listener -> listener.accept(label));
        }
    }

    private void restore(String label) {
        Runnable restore = requireNonNull(checked);
        release();
        restoring = true;
        try {
            restore.run();
        } finally {
            restoring = false;
            settleRequest(true, label, null);
        }
        restores.call(null, listener -> listener.accept(label));
    }

    private void fail(SavePort.News news) {
        boolean isRestore = news.kind() == SavePort.Kind.NOT_RESTORED;
        String reason = ownReason != null ? ownReason : news.detail();
        warn(isRestore, news.label(), reason);
        if (prepared) {
            discard(news.label());
        }
        release();
        settleRequest(isRestore, news.label(), reason);
    }

    private void discard(String label) {
        try {
            files.fileOf(label).discard();
        } catch (SaveException e) {
            LOG.log(System.Logger.Level.WARNING, "The file of a failed save stays: " + e.getMessage());
        }
    }

    private static void warn(boolean isRestore, String label, String reason) {
        LOG.log(System.Logger.Level.WARNING, RequestState.describe(isRestore, label) + " has failed: " + reason);
    }

    /** An RTI drops a request for a save when another federate's takes its place, and a restore goes back to before it. */
    private void settleRequest(boolean isRestore, String label, @Nullable String failure) {
        if (request != null
                && request.isRestore() == isRestore
                && request.label().equals(label)) {
            endRequest(failure);
        } else if (request != null && !request.isRestore()) {
            endRequest("another federate's request, for \"" + label + "\", has taken its place");
        }
    }

    private void endRequest(@Nullable String failure) {
        if (request != null) {
            request.end(failure);
            request = null;
        }
    }

    private void hold(Runnable wait) {
        federation.setHold(wait);
        clocks.setHeldForSave(true);
    }

    private void release() {
        checked = null;
        ownReason = null;
        prepared = false;
        federation.setHold(null);
        clocks.setHeldForSave(false);
    }

    private SavePort port() {
        return federation.rti().saves();
    }
}
