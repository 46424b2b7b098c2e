package org.fomsmith.rti.embedded.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;

/** A running federation: its FOM, its members and its objects. Every service holds its lock. */
final class Execution {
    final FederationFom fom = new FederationFom();
    final List<Federate> federates = new ArrayList<>();
    final Network network;
    final ObjectServices objects;
    private final boolean conveysSender;

    Execution(Network network, boolean conveysSender) {
        this.network = network;
        this.objects = new ObjectServices(federates, network);
        this.conveysSender = conveysSender;
    }

    synchronized Federate join(Membership membership, List<FomModule> modules) {
        if (federates.stream().anyMatch(federate -> federate.name.equals(membership.federateName()))) {
            throw membership.nameInUse();
        }
        fom.merge(modules);
        Federate federate = new Federate(this, membership.federateName(), conveysSender);
        federates.add(federate);
        return federate;
    }

    void resign(Federate federate, ResignAction action) {
        objects.resign(federate, action);
        federates.remove(federate);
    }

    /** Tells whether there is a federate of that name. */
    synchronized boolean inflict(String federateName, Executions.Fault fault) {
        Optional<Federate> found = federates.stream()
                .filter(federate -> federate.name.equals(federateName))
                .findFirst();
        found.ifPresent(federate -> {
            federate.silenced = fault == Executions.Fault.SILENCE;
            if (fault == Executions.Fault.CRASH) {
                resign(federate, ResignAction.CANCEL_THEN_DELETE_THEN_DIVEST);
                federate.crashed = true;
            }
        });
        return found.isPresent();
    }

    synchronized boolean isEmpty() {
        return federates.isEmpty();
    }

    void send(Federate sender, DeclaredClass sentAs, MemberValues values, byte[] tag) {
        if (sentAs.published == null) {
            throw new RtiException("\"" + sender.name + "\" does not publish " + sentAs.type.name);
        }
        Envelope envelope = sender.envelope(tag);
        for (Federate receiver : federates) {
            DeclaredClass receivedAs =
                    receiver.equals(sender) || sender.silenced ? null : receiver.promote(sentAs.type);
            if (receivedAs != null) {
                Callback message =
                        new Callback.Received(receivedAs.number, receivedAs.receive(sentAs, values), envelope);
                if (sentAs.type.bestEffort && network.isImpaired()) {
                    network.sendBestEffort(receiver, message);
                } else {
                    receiver.inbox.add(message);
                }
            }
        }
    }
}
