package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleValueMap;
import hla.rti1516e.AttributeSetRegionSetPairList;
import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.ParameterHandle;
import hla.rti1516e.ParameterHandleValueMap;
import hla.rti1516e.RTIambassador;
import java.util.Set;
import java.util.function.IntFunction;
import org.fomsmith.rti.hla.internal.api.Gate;
import org.fomsmith.rti.hla.internal.api.KnownRegion;
import org.fomsmith.rti.hla.internal.api.ObjectApi;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.jspecify.annotations.Nullable;

/** The services on objects and interactions, each through the overload that fits its name, time and region. */
record ObjectCalls(RTIambassador rti, Gate gate, TimeCalls times) implements ObjectApi {
    private static final byte[] NO_TAG = {};

    @Override
    public boolean reserve(String name) throws Refusal {
        gate.run(() -> rti.reserveObjectInstanceName(name));
        return true;
    }

    @Override
    public void release(String name) throws Refusal {
        gate.run(() -> rti.releaseObjectInstanceName(name));
    }

    @Override
    public Object register(Object handle, @Nullable String name, @Nullable Placement placement) throws Refusal {
        ObjectClassHandle type = (ObjectClassHandle) handle;
        return gate.call(() -> {
            if (placement == null) {
                return name == null ? rti.registerObjectInstance(type) : rti.registerObjectInstance(type, name);
            }
            AttributeSetRegionSetPairList within =
                    StandardRegion.pairs(placement.region(), Sets.attributes(rti, placement.attributes()));
            return name == null
                    ? rti.registerObjectInstanceWithRegions(type, within)
                    : rti.registerObjectInstanceWithRegions(type, within, name);
        });
    }

    @Override
    public String nameOf(Object object) throws Refusal {
        return gate.call(() -> rti.getObjectInstanceName((ObjectInstanceHandle) object));
    }

    @Override
    public void update(
            Object object, MemberValues values, IntFunction<Object> handles, byte[] tag, @Nullable Number time)
            throws Refusal {
        gate.run(() -> {
            AttributeHandleValueMap map =
                    rti.getAttributeHandleValueMapFactory().create(values.size());
            values.forEach((member, bytes) -> map.put((AttributeHandle) handles.apply(member), bytes));
            if (time == null) {
                rti.updateAttributeValues((ObjectInstanceHandle) object, map, tag);
            } else {
                rti.updateAttributeValues((ObjectInstanceHandle) object, map, tag, times.of(time));
            }
        });
    }

    @Override
    public void send(
            Object handle,
            MemberValues values,
            IntFunction<Object> handles,
            byte[] tag,
            @Nullable Number time,
            @Nullable KnownRegion region)
            throws Refusal {
        InteractionClassHandle type = (InteractionClassHandle) handle;
        gate.run(() -> {
            ParameterHandleValueMap map =
                    rti.getParameterHandleValueMapFactory().create(values.size());
            values.forEach((member, bytes) -> map.put((ParameterHandle) handles.apply(member), bytes));
            if (region == null) {
                if (time == null) {
                    rti.sendInteraction(type, map, tag);
                } else {
                    rti.sendInteraction(type, map, tag, times.of(time));
                }
            } else if (time == null) {
                rti.sendInteractionWithRegions(type, map, StandardRegion.setOf(region), tag);
            } else {
                rti.sendInteractionWithRegions(type, map, StandardRegion.setOf(region), tag, times.of(time));
            }
        });
    }

    @Override
    public void delete(Object object, byte[] tag, @Nullable Number time) throws Refusal {
        gate.run(() -> {
            if (time == null) {
                rti.deleteObjectInstance((ObjectInstanceHandle) object, tag);
            } else {
                rti.deleteObjectInstance((ObjectInstanceHandle) object, tag, times.of(time));
            }
        });
    }

    @Override
    public void forget(Object object) throws Refusal {
        gate.run(() -> rti.localDeleteObjectInstance((ObjectInstanceHandle) object));
    }

    @Override
    public void requestUpdate(Object object, Set<Object> attributes) throws Refusal {
        gate.run(() -> rti.requestAttributeValueUpdate(
                (ObjectInstanceHandle) object, Sets.attributes(rti, attributes), NO_TAG));
    }

    @Override
    public void requestClassUpdate(Object type, Set<Object> attributes) throws Refusal {
        gate.run(() ->
                rti.requestAttributeValueUpdate((ObjectClassHandle) type, Sets.attributes(rti, attributes), NO_TAG));
    }

    @Override
    public void queryOwner(Object object, Object attribute) throws Refusal {
        gate.run(() -> rti.queryAttributeOwnership((ObjectInstanceHandle) object, (AttributeHandle) attribute));
    }

    @Override
    public byte[] encode(Object object) {
        ObjectInstanceHandle handle = (ObjectInstanceHandle) object;
        byte[] bytes = new byte[handle.encodedLength()];
        handle.encode(bytes, 0);
        return bytes;
    }

    @Override
    public Object decode(byte[] bytes) throws Refusal {
        return gate.call(() -> rti.getObjectInstanceHandleFactory().decode(bytes, 0));
    }
}
