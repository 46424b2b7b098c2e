package org.fomsmith.rti.hla.internal.callbacks;

import java.util.ArrayDeque;
import java.util.Queue;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.api.Service;
import org.fomsmith.runtime.internal.port.SavePort.Kind;
import org.fomsmith.runtime.internal.port.SavePort.News;
import org.jspecify.annotations.Nullable;

/** The callbacks of saves and restores until the runtime reads them, and the answer that this federate owes. */
public final class SaveNews {
    private static final String IN_MID_CALL = "it came while this federate was in a call that waits for the RTI";

    private final Api api;
    private final Saving saving;
    private final Queue<News> news = new ArrayDeque<>();
    private String label = "";
    private @Nullable News unanswered;
    private boolean underWay;
    private boolean declinedInMidCall;
    private boolean restoreAccepted;
    private boolean owesCompletion;

    public SaveNews(Api api, Saving saving) {
        this.saving = saving;
        this.api = api;
    }

    /** Whether the RTI has begun one, and not ended it. */
    public boolean isUnderWay() {
        return underWay;
    }

    /** Whether the callbacks that follow may be those of a restored federation, whose handles the runtime does not have yet. */
    public boolean isRestoreAccepted() {
        return restoreAccepted;
    }

    void noteRequestTaken(String requested) {
        label = requested;
    }

    void noteRefused(String requested) {
        news.add(new News(
                Kind.REFUSED,
                requested,
                "the RTI has no save of that label that fits the federates which have joined"));
    }

    void noteRestoreBegun() {
        underWay = true;
        news.add(new News(Kind.RESTORE_BEGUN, label, ""));
    }

    void noteInstruction(Kind kind, String instructed, String federateName) {
        label = instructed;
        underWay = true;
        unanswered = new News(kind, instructed, federateName);
        news.add(unanswered);
    }

    void noteEnd(Kind kind, String failure) {
        saving.onEnd(kind);
        owesCompletion = false;
        news.remove(unanswered);
        String reason = failure.isEmpty()
                ? ""
                : "the RTI reports " + failure
                        + (failure.startsWith("FEDERATE_REPORTED")
                                ? ". A Fomsmith federate that declines logs why"
                                : "");
        news.add(new News(kind, label, declinedInMidCall ? IN_MID_CALL : reason));
        unanswered = null;
        underWay = false;
        declinedInMidCall = false;
    }

    public boolean isEmpty() {
        return news.isEmpty();
    }

    public @Nullable News next() {
        News next = news.poll();
        if (next != null && next.kind().isEnd()) {
            restoreAccepted = false;
            saving.onEndRead();
        }
        return next;
    }

    /** The runtime's state is half changed during a call, so it cannot be saved. The whole federation waits until each member has answered. */
    public void declineInMidCall() throws Refusal {
        if (news.remove(unanswered)) {
            declinedInMidCall = true;
            answer(false);
        }
    }

    public void answer(boolean accepts) throws Refusal {
        News instruction = unanswered;
        unanswered = null;
        try {
            if (instruction != null && instruction.kind() == Kind.SAVE_NOW) {
                answerSave(accepts);
            } else if (instruction != null) {
                answerRestore(accepts);
            }
        } catch (Refusal overAlready) {
            // It has been aborted, or has failed at another federate.
            overAlready.rethrowUnless(Refusal.Kind.NO_SAVE_UNDER_WAY);
        }
    }

    private void answerSave(boolean accepts) throws Refusal {
        api.federation().beginSave();
        owesCompletion = accepts;
        if (accepts) {
            completeIfAllowed();
        } else {
            api.federation().endSave(false);
        }
    }

    public void completeIfAllowed() throws Refusal {
        if (owesCompletion && saving.mayComplete()) {
            owesCompletion = false;
            api.federation().endSave(saving.isWhole());
        }
    }

    /** The others must not wait for a federate that leaves. */
    public void declineOnLeaving() throws Refusal {
        answer(false);
        if (owesCompletion) {
            owesCompletion = false;
            api.federation().endSave(false);
        }
    }

    private void answerRestore(boolean accepts) throws Refusal {
        restoreAccepted = accepts;
        api.federation().endRestore(accepts);
    }

    /** Takes callbacks between the runtime's calls. An RTI that can keeps the beginning of a save or a restore back until then. */
    public void betweenCalls(Service<?> taking) throws Refusal {
        saving.allowToBegin(true);
        try {
            taking.call();
        } finally {
            saving.allowToBegin(false);
        }
    }
}
