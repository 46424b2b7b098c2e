package org.fomsmith.it.raw;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleValueMap;
import hla.rti1516e.FederateHandle;
import hla.rti1516e.LogicalTime;
import hla.rti1516e.NullFederateAmbassador;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.OrderType;
import hla.rti1516e.TransportationTypeHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A part of an old federate, which knows only the standard API. */
final class OldViewer extends NullFederateAmbassador {
    private final List<String> discovered = new ArrayList<>();
    private final List<AttributeHandleValueMap> reflected = new ArrayList<>();
    private final List<LogicalTime<?, ?>> grants = new ArrayList<>();
    private boolean constrained;

    List<String> discovered() {
        return discovered;
    }

    /** The values of an attribute that have come. */
    List<byte[]> valuesOf(AttributeHandle attribute) {
        return reflected.stream()
                .map(values -> values.get(attribute))
                .filter(Objects::nonNull)
                .toList();
    }

    boolean isConstrained() {
        return constrained;
    }

    int grants() {
        return grants.size();
    }

    @Override
    public void discoverObjectInstance(ObjectInstanceHandle object, ObjectClassHandle type, String name) {
        discovered.add(name);
    }

    @Override
    public void discoverObjectInstance(
            ObjectInstanceHandle object, ObjectClassHandle type, String name, FederateHandle producer) {
        discovered.add(name);
    }

    @Override
    public void reflectAttributeValues(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            SupplementalReflectInfo info) {
        reflected.add(values);
    }

    @Override
    public void timeConstrainedEnabled(LogicalTime<?, ?> time) {
        constrained = true;
    }

    @Override
    public void timeAdvanceGrant(LogicalTime<?, ?> time) {
        grants.add(time);
    }
}
