package org.fomsmith.rti.hla.internal.callbacks;

import org.fomsmith.runtime.internal.port.SavePort;

/** What an RTI needs around a save or a restore. Each default is what the standard says. */
public interface Saving {
    Saving STANDARD = new Saving() {};

    /** Refuses by name where the RTI cannot save. */
    default void checkHasSaves() {}

    /** Whether this federate, having begun its save, may report it as complete now. */
    default boolean mayComplete() {
        return true;
    }

    /** Called as the RTI tells the end of a save or a restore. */
    default void onEnd(SavePort.Kind kind) {}

    /** Says whether callbacks are now taken between the runtime's calls, where its state is whole and a save or a restore can begin. */
    default void allowToBegin(boolean allowed) {}

    /** The runtime has read of the end, so the callbacks that follow can be taken. */
    default void onEndRead() {}

    /** Whether all who were there at the beginning of the save still are, where the RTI does not see to that. */
    default boolean isWhole() {
        return true;
    }
}
