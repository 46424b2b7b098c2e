package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.RTIambassador;
import java.util.HashSet;
import java.util.Set;
import org.fomsmith.rti.hla.internal.api.Gate;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.api.Transfers;

/** Transfers of ownership through the RTI's own services. */
record StandardTransfers(RTIambassador rti, Gate gate) implements Transfers {

    @Override
    public void acquire(Object object, Set<Object> attributes, byte[] tag) throws Refusal {
        gate.run(() -> rti.attributeOwnershipAcquisition(
                (ObjectInstanceHandle) object, Sets.attributes(rti, attributes), tag));
    }

    @Override
    public void cancelAcquisition(Object object, Set<Object> attributes) throws Refusal {
        gate.run(() -> rti.cancelAttributeOwnershipAcquisition(
                (ObjectInstanceHandle) object, Sets.attributes(rti, attributes)));
    }

    @Override
    public void divest(Object object, Set<Object> attributes) throws Refusal {
        gate.run(() -> rti.unconditionalAttributeOwnershipDivestiture(
                (ObjectInstanceHandle) object, Sets.attributes(rti, attributes)));
    }

    @Override
    public void acquireIfAvailable(Object object, Set<Object> attributes) throws Refusal {
        gate.run(() -> rti.attributeOwnershipAcquisitionIfAvailable(
                (ObjectInstanceHandle) object, Sets.attributes(rti, attributes)));
    }

    @Override
    public void offer(Object object, Set<Object> attributes, byte[] tag) throws Refusal {
        gate.run(() -> rti.negotiatedAttributeOwnershipDivestiture(
                (ObjectInstanceHandle) object, Sets.attributes(rti, attributes), tag));
    }

    @Override
    public void cancelOffer(Object object, Set<Object> attributes) throws Refusal {
        gate.run(() -> rti.cancelNegotiatedAttributeOwnershipDivestiture(
                (ObjectInstanceHandle) object, Sets.attributes(rti, attributes)));
    }

    @Override
    public Set<Object> confirmOffer(Object object, Set<Object> attributes, byte[] tag) throws Refusal {
        try {
            gate.run(
                    () -> rti.confirmDivestiture((ObjectInstanceHandle) object, Sets.attributes(rti, attributes), tag));
            return attributes;
        } catch (Refusal takerHasGone) {
            takerHasGone.rethrowUnless(Refusal.Kind.NO_TAKER);
            // A refusal is for the whole set, so each attribute is then tried alone.
            Set<Object> taken = new HashSet<>();
            for (Object attribute : attributes.size() > 1 ? attributes : Set.of()) {
                taken.addAll(confirmOffer(object, Set.of(attribute), tag));
            }
            return taken;
        }
    }

    @Override
    public void denyRelease(Object object, Set<Object> attributes) throws Refusal {
        gate.run(() ->
                rti.attributeOwnershipReleaseDenied((ObjectInstanceHandle) object, Sets.attributes(rti, attributes)));
    }

    @Override
    public Set<Object> divestIfWanted(Object object, Set<Object> attributes) throws Refusal {
        return gate.call(() -> Set.copyOf(rti.attributeOwnershipDivestitureIfWanted(
                (ObjectInstanceHandle) object, Sets.attributes(rti, attributes))));
    }
}
