package org.fomsmith.rti.hla13.internal;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import hla.rti.RTIambassador;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.fomsmith.rti.hla.internal.api.Gate;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.api.Transfers;

/** Transfers of ownership. HLA 1.3 hands what is offered over without asking again, and has no way to turn a request down. */
final class OwnershipCalls implements Transfers {
    private final RTIambassador rti;
    private final Gate gate;
    private final Handles handles;
    /** By object, the offered attributes that have gone to a taker, until the runtime has confirmed that. */
    private final Map<Object, Set<Object>> gone = new HashMap<>();

    OwnershipCalls(RTIambassador rti, Gate gate, Handles handles) {
        this.rti = rti;
        this.gate = gate;
        this.handles = handles;
    }

    void noteGone(int object, Set<Object> attributes) {
        gone.computeIfAbsent(object, first -> new HashSet<>()).addAll(attributes);
    }

    void forget(int object) {
        gone.remove(object);
    }

    @Override
    public void acquire(Object object, Set<Object> attributes, byte[] tag) throws Refusal {
        gate.run(() -> rti.attributeOwnershipAcquisition((Integer) object, handles.attributes(attributes), tag));
    }

    @Override
    public void acquireIfAvailable(Object object, Set<Object> attributes) throws Refusal {
        gate.run(() -> rti.attributeOwnershipAcquisitionIfAvailable((Integer) object, handles.attributes(attributes)));
    }

    @Override
    public void cancelAcquisition(Object object, Set<Object> attributes) throws Refusal {
        gate.run(() -> rti.cancelAttributeOwnershipAcquisition((Integer) object, handles.attributes(attributes)));
    }

    @Override
    public void divest(Object object, Set<Object> attributes) throws Refusal {
        gate.run(
                () -> rti.unconditionalAttributeOwnershipDivestiture((Integer) object, handles.attributes(attributes)));
    }

    @Override
    public Set<Object> divestIfWanted(Object object, Set<Object> attributes) throws Refusal {
        try {
            return gate.call(() -> Handles.setOf(
                    rti.attributeOwnershipReleaseResponse((Integer) object, handles.attributes(attributes))));
        } catch (Refusal withdrawn) {
            withdrawn.rethrowUnless(Refusal.Kind.NO_TAKER);
            return Set.of();
        }
    }

    @Override
    public void offer(Object object, Set<Object> attributes, byte[] tag) throws Refusal {
        gate.run(() ->
                rti.negotiatedAttributeOwnershipDivestiture((Integer) object, handles.attributes(attributes), tag));
    }

    @Override
    public void cancelOffer(Object object, Set<Object> attributes) throws Refusal {
        gate.run(() ->
                rti.cancelNegotiatedAttributeOwnershipDivestiture((Integer) object, handles.attributes(attributes)));
    }

    @Override
    public Set<Object> confirmOffer(Object object, Set<Object> attributes, byte[] tag) {
        Set<Object> taken = new HashSet<>(attributes);
        taken.retainAll(gone.getOrDefault(object, Set.of()));
        gone.computeIfPresent(object, (key, rest) -> rest.removeAll(taken) && rest.isEmpty() ? null : rest);
        return taken;
    }

    @Override
    public void denyRelease(Object object, Set<Object> attributes) {
        LOG.log(System.Logger.Level.WARNING, "HLA 1.3 cannot refuse a request for attributes, so it goes on waiting.");
    }
}
