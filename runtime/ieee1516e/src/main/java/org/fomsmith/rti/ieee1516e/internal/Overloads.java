package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.AttributeHandleValueMap;
import hla.rti1516e.FederateHandle;
import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.LogicalTime;
import hla.rti1516e.MessageRetractionHandle;
import hla.rti1516e.NullFederateAmbassador;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.OrderType;
import hla.rti1516e.ParameterHandleValueMap;
import hla.rti1516e.TransportationTypeHandle;
import org.jspecify.annotations.Nullable;

/** Brings the standard's three overloads of each callback down to one. The time is null where there is none. */
abstract class Overloads extends NullFederateAmbassador {
    abstract void discover(
            ObjectInstanceHandle object, ObjectClassHandle type, String name, @Nullable FederateHandle producer);

    abstract void reflect(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            @Nullable LogicalTime<?, ?> time,
            @Nullable SupplementalReflectInfo info);

    abstract void receive(
            InteractionClassHandle type,
            ParameterHandleValueMap values,
            byte[] tag,
            @Nullable LogicalTime<?, ?> time,
            @Nullable SupplementalReceiveInfo info);

    abstract void remove(
            ObjectInstanceHandle object,
            byte[] tag,
            @Nullable LogicalTime<?, ?> time,
            @Nullable SupplementalRemoveInfo info);

    @Override
    public void discoverObjectInstance(ObjectInstanceHandle object, ObjectClassHandle type, String name) {
        discover(object, type, name, null);
    }

    @Override
    public void discoverObjectInstance(
            ObjectInstanceHandle object, ObjectClassHandle type, String name, FederateHandle producer) {
        discover(object, type, name, producer);
    }

    @Override
    public void reflectAttributeValues(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            SupplementalReflectInfo info) {
        reflect(object, values, tag, null, info);
    }

    @Override
    public void reflectAttributeValues(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            LogicalTime<?, ?> time,
            OrderType received,
            SupplementalReflectInfo info) {
        reflect(object, values, tag, time, info);
    }

    @Override
    public void reflectAttributeValues(
            ObjectInstanceHandle object,
            AttributeHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            LogicalTime<?, ?> time,
            OrderType received,
            MessageRetractionHandle retraction,
            SupplementalReflectInfo info) {
        reflect(object, values, tag, time, info);
    }

    @Override
    public void receiveInteraction(
            InteractionClassHandle type,
            ParameterHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            SupplementalReceiveInfo info) {
        receive(type, values, tag, null, info);
    }

    @Override
    public void receiveInteraction(
            InteractionClassHandle type,
            ParameterHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            LogicalTime<?, ?> time,
            OrderType received,
            SupplementalReceiveInfo info) {
        receive(type, values, tag, time, info);
    }

    @Override
    public void receiveInteraction(
            InteractionClassHandle type,
            ParameterHandleValueMap values,
            byte[] tag,
            OrderType sent,
            TransportationTypeHandle transport,
            LogicalTime<?, ?> time,
            OrderType received,
            MessageRetractionHandle retraction,
            SupplementalReceiveInfo info) {
        receive(type, values, tag, time, info);
    }

    @Override
    public void removeObjectInstance(
            ObjectInstanceHandle object, byte[] tag, OrderType sent, SupplementalRemoveInfo info) {
        remove(object, tag, null, info);
    }

    @Override
    public void removeObjectInstance(
            ObjectInstanceHandle object,
            byte[] tag,
            OrderType sent,
            LogicalTime<?, ?> time,
            OrderType received,
            SupplementalRemoveInfo info) {
        remove(object, tag, time, info);
    }

    @Override
    public void removeObjectInstance(
            ObjectInstanceHandle object,
            byte[] tag,
            OrderType sent,
            LogicalTime<?, ?> time,
            OrderType received,
            MessageRetractionHandle retraction,
            SupplementalRemoveInfo info) {
        remove(object, tag, time, info);
    }
}
