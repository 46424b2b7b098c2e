package org.fomsmith.rti.hla.internal.api;

import java.util.Map;
import java.util.Set;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.SavePort;
import org.jspecify.annotations.Nullable;

/** What an RTI tells a federate. A tag, a time and a sender are null where the RTI gives none. None of these may call the RTI. */
public interface Callbacks {
    /** The callbacks about some attributes of an object. */
    interface Notices {
        void notice(Callback.Notice.Kind kind, Object object, Set<?> attributes, byte @Nullable [] tag);
    }

    /** Whether supplemental information names the sender, given what it claims. */
    boolean namesSender(boolean claimed);

    void discover(Object object, Object type, String name, @Nullable Object producer);

    void reflect(
            Object object,
            Map<?, byte[]> values,
            byte @Nullable [] tag,
            @Nullable Number time,
            @Nullable Object sender);

    void receive(
            Object type, Map<?, byte[]> values, byte @Nullable [] tag, @Nullable Number time, @Nullable Object sender);

    void remove(Object object, byte @Nullable [] tag, @Nullable Number time, @Nullable Object sender);

    /** It does not take IN_SCOPE, which {@link #changeScope} makes. */
    void notice(Callback.Notice.Kind kind, Object object, Set<?> attributes, byte @Nullable [] tag);

    void changeScope(Object object, Set<?> attributes, boolean isInScope);

    void answerReservation(String name, boolean succeeded);

    /** The federate is null where the RTI owns the attribute, or nobody. */
    void tellOwner(Object object, Object attribute, @Nullable Object federate, boolean isRti);

    /** Regulation or constraint. */
    void enableTime(Number time);

    void grant(Number time);

    /** It may come on any thread. */
    void tellOfPoint(Callback news);

    /** The RTI has taken this federate's request for a restore, or has not. */
    void answerRestoreRequest(String label, boolean taken);

    void beginRestore();

    /** SAVE_NOW or RESTORE_NOW. The name is of the federate whose state this one gets, where the RTI tells. */
    void instruct(SavePort.Kind kind, String label, @Nullable String federateName);

    /** The end of a save or a restore. The failure is the standard's word for it, and is empty where there is none. */
    void endSave(SavePort.Kind kind, String failure);

    void loseConnection(String fault);
}
