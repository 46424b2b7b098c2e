package org.fomsmith.rti.ieee1516e.internal.services;

import hla.rti1516e.FederateHandleSet;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Senders;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.SyncPort;

/** The services for synchronization points. */
public final class SyncServices implements SyncPort {
    private final RTIambassador rti;
    private final Senders federates;
    private final Calls calls;
    /** The points that this federate has registered for others, on an RTI that makes it a member all the same. */
    private final Set<String> uninvited = new HashSet<>();

    private String ownName = "";

    public SyncServices(RTIambassador rti, Senders federates, Calls calls) {
        this.rti = rti;
        this.federates = federates;
        this.calls = calls;
    }

    public void joinAs(Membership membership) {
        ownName = membership.federateName();
    }

    @Override
    public void register(String label, Set<String> members) {
        calls.run("register the synchronization point", label, () -> {
            if (members.isEmpty()) {
                rti.registerFederationSynchronizationPoint(label, new byte[0]);
            } else {
                rti.registerFederationSynchronizationPoint(label, new byte[0], handlesOf(members, label));
                if (federates.includesRegistrar() && !members.contains(ownName)) {
                    uninvited.add(label);
                }
            }
        });
    }

    private FederateHandleSet handlesOf(Set<String> names, String label) throws RTIexception {
        FederateHandleSet handles = rti.getFederateHandleSetFactory().create();
        for (String name : names) {
            handles.add(federates.handleOf(rti, name).orElseThrow(() -> Membership.notJoined(name, label)));
        }
        return handles;
    }

    @Override
    public void achieve(String label) {
        calls.run("achieve the synchronization point", label, () -> rti.synchronizationPointAchieved(label));
    }

    /** Achieves the points that this federate should be no member of, and takes their callbacks out. */
    public void passUninvited(Queue<Callback> queue) {
        if (!uninvited.isEmpty()) {
            queue.removeIf(this::pass);
        }
    }

    private boolean pass(Callback callback) {
        if (callback instanceof Callback.Announced point && uninvited.contains(point.label())) {
            achieve(point.label());
            return true;
        }
        if (callback instanceof Callback.NotRegistered point) {
            uninvited.remove(point.label());
        }
        return callback instanceof Callback.Synchronized point && uninvited.remove(point.label());
    }
}
