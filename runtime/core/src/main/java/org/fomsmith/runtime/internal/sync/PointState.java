package org.fomsmith.runtime.internal.sync;

import java.util.List;
import java.util.Set;
import org.fomsmith.runtime.internal.port.SyncPort;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** One synchronization point as this federate sees it. */
public final class PointState {
    private final String label;
    private final String federate;
    private final SyncPort port;
    private boolean registered;
    private boolean announced;
    private boolean achieved;
    private boolean achievesAlways;
    private boolean reached;
    private boolean refused;
    private boolean registeredForOthers;

    PointState(String label, String federate, SyncPort port) {
        this.federate = federate;
        this.label = label;
        this.port = port;
    }

    public String label() {
        return label;
    }

    /** Registers the point for the named federates, or with none for all, unless it is already pending. */
    public void register(Set<String> federates) {
        reached = false;
        if (!registered && !announced) {
            port.register(label, federates);
            // A federate outside the set never hears that the point has ended.
            registered = federates.isEmpty() || federates.contains(federate);
            registeredForOthers = !registered;
            refused = false;
        }
    }

    public void achieve() {
        reached = false;
        if (!achieved && announced) {
            port.achieve(label);
        }
        achieved = true;
    }

    public void achieveAlways() {
        achievesAlways = true;
        achieve();
    }

    public boolean isAnnounced() {
        return announced;
    }

    public boolean isSynchronized() {
        return reached;
    }

    /** Why it is not synchronized, to complete "waited for". */
    public String describeWait() {
        return this
                + (!announced
                        ? refused || registeredForOthers
                                ? ", which is in use for other federates"
                                : ", which nobody has registered"
                        : achieved ? ", which another member has not achieved" : ", which it has not achieved itself");
    }

    void onAnnounced() {
        achieved |= achievesAlways;
        if (!announced && achieved) {
            port.achieve(label);
        }
        announced = true;
        refused = false;
        registeredForOthers = false;
    }

    /** It was announced before it was listed, and has been achieved automatically. */
    void notePassed() {
        announced = true;
        achieved = true;
    }

    void onRegistrationFailed() {
        registered = false;
        refused = true;
    }

    void onSynchronized() {
        registered = false;
        announced = false;
        achieved = false;
        reached = true;
        refused = false;
    }

    @Override
    public String toString() {
        return "the synchronization point \"" + label + "\"";
    }

    void save(SaveOutput out) {
        List.of(registered, announced, achieved, achievesAlways, reached, refused)
                .forEach(out::writeBoolean);
    }

    void restore(SaveInput in) {
        registered = in.readBoolean();
        announced = in.readBoolean();
        achieved = in.readBoolean();
        achievesAlways |= in.readBoolean();
        reached = in.readBoolean();
        refused = in.readBoolean();
    }

    /** Makes it a point that nobody has used yet. */
    void reset() {
        onSynchronized();
        reached = false;
    }
}
