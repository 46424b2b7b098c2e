package org.fomsmith.runtime.internal.sync;

import org.fomsmith.runtime.internal.port.SyncPort;

/** One synchronization point as this federate sees it. */
public final class PointState {
    private final String label;
    private final SyncPort port;
    private boolean registered;
    private boolean announced;
    private boolean achieved;
    private boolean achievesAlways;
    private boolean reached;

    PointState(String label, SyncPort port) {
        this.label = label;
        this.port = port;
    }

    public String label() {
        return label;
    }

    /** Registers the point, unless it is already pending. */
    public void register() {
        reached = false;
        if (!registered && !announced) {
            port.register(label);
            registered = true;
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
                        ? ", which nobody has registered"
                        : achieved ? ", which another member has not achieved" : ", which it has not achieved itself");
    }

    /** Portico announces a point once for each federate that registers it at the same moment. */
    void onAnnounced() {
        achieved |= achievesAlways;
        if (!announced && achieved) {
            port.achieve(label);
        }
        announced = true;
    }

    void onRegistrationFailed() {
        registered = false;
    }

    void onSynchronized() {
        registered = false;
        announced = false;
        achieved = false;
        reached = true;
    }

    @Override
    public String toString() {
        return "the synchronization point \"" + label + "\"";
    }
}
