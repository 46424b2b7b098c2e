package org.fomsmith.rti.hla.internal.services;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Queue;
import java.util.Set;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.callbacks.Senders;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.SyncPort;

/** The services for synchronization points. */
public final class SyncServices implements SyncPort {
    private final Api api;
    private final Senders federates;
    private final Calls calls;
    /** The points that this federate has registered for others, on an RTI that makes it a member all the same. */
    private final Set<String> uninvited = new HashSet<>();

    private String ownName = "";

    public SyncServices(Api api, Senders federates, Calls calls) {
        this.api = api;
        this.federates = federates;
        this.calls = calls;
    }

    public void joinAs(Membership membership) {
        ownName = membership.federateName();
    }

    @Override
    public void register(String label, Set<String> members) {
        calls.run("register the synchronization point", label, () -> {
            api.federation().registerPoint(label, handlesOf(members, label));
            if (!members.isEmpty() && federates.includesRegistrar() && !members.contains(ownName)) {
                uninvited.add(label);
            }
        });
    }

    private Set<Object> handlesOf(Set<String> names, String label) throws Refusal {
        Set<Object> handles = new LinkedHashSet<>();
        for (String name : names) {
            handles.add(federates.handleOf(api, name).orElseThrow(() -> Membership.notJoined(name, label)));
        }
        return handles;
    }

    @Override
    public void achieve(String label) {
        calls.run(
                "achieve the synchronization point",
                label,
                () -> api.federation().achievePoint(label));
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
