package org.fomsmith.rti.ieee1516e.internal.callbacks;

import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.FederateHasNotBegunSave;
import hla.rti1516e.exceptions.RTIexception;
import hla.rti1516e.exceptions.RestoreInProgress;
import hla.rti1516e.exceptions.RestoreNotRequested;
import hla.rti1516e.exceptions.SaveInProgress;
import hla.rti1516e.exceptions.SaveNotInitiated;
import java.util.ArrayDeque;
import java.util.Queue;
import org.fomsmith.runtime.internal.port.SavePort.Kind;
import org.fomsmith.runtime.internal.port.SavePort.News;
import org.jspecify.annotations.Nullable;

/** The callbacks of saves and restores until the runtime reads them, and the answer that this federate owes. */
public final class SaveNews {
    private static final String IN_MID_CALL = "it came while this federate was in a call that waits for the RTI";

    private final RTIambassador rti;
    private final Queue<News> news = new ArrayDeque<>();
    private String label = "";
    private @Nullable News unanswered;
    private boolean underWay;
    private boolean declinedInMidCall;
    private boolean restoreAccepted;

    public SaveNews(RTIambassador rti) {
        this.rti = rti;
    }

    public static boolean isUnderWay(RTIexception refusal) {
        return refusal instanceof SaveInProgress || refusal instanceof RestoreInProgress;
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

    void noteEnd(Kind kind, @Nullable Enum<?> failure) {
        news.remove(unanswered);
        String reason = failure == null
                ? ""
                : "the RTI reports " + failure
                        + (failure.name().startsWith("FEDERATE_REPORTED")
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
        restoreAccepted &= next == null || !next.kind().isEnd();
        return next;
    }

    /** The runtime's state is half changed during a call, so it cannot be saved. The whole federation waits until each member has answered. */
    public void declineInMidCall() throws RTIexception {
        if (news.remove(unanswered)) {
            declinedInMidCall = true;
            answer(false);
        }
    }

    public void answer(boolean accepts) throws RTIexception {
        News instruction = unanswered;
        unanswered = null;
        try {
            if (instruction != null && instruction.kind() == Kind.SAVE_NOW) {
                answerSave(accepts);
            } else if (instruction != null) {
                answerRestore(accepts);
            }
        } catch (SaveNotInitiated | FederateHasNotBegunSave | RestoreNotRequested overAlready) {
            // It has been aborted, or has failed at another federate.
        }
    }

    private void answerSave(boolean accepts) throws RTIexception {
        rti.federateSaveBegun();
        if (accepts) {
            rti.federateSaveComplete();
        } else {
            rti.federateSaveNotComplete();
        }
    }

    private void answerRestore(boolean accepts) throws RTIexception {
        restoreAccepted = accepts;
        if (accepts) {
            rti.federateRestoreComplete();
        } else {
            rti.federateRestoreNotComplete();
        }
    }
}
