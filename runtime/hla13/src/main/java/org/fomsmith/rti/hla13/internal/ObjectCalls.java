package org.fomsmith.rti.hla13.internal;

import hla.rti.RTIambassador;
import hla.rti.Region;
import hla.rti.SuppliedAttributes;
import hla.rti.SuppliedParameters;
import java.util.Set;
import java.util.function.IntFunction;
import org.fomsmith.rti.hla.internal.api.Gate;
import org.fomsmith.rti.hla.internal.api.KnownRegion;
import org.fomsmith.rti.hla.internal.api.ObjectApi;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.runtime.codec.Codecs;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.jspecify.annotations.Nullable;

/** The services on objects and interactions, each through the overload that fits its name, time and region. */
record ObjectCalls(RTIambassador rti, Gate gate, Handles handles, TimeCalls times) implements ObjectApi {

    @Override
    public boolean reserve(String name) {
        return false;
    }

    @Override
    public void release(String name) {
        throw new IllegalStateException("HLA 1.3 has no reservations of names");
    }

    @Override
    public Object register(Object handle, @Nullable String name, @Nullable Placement placement) throws Refusal {
        int type = (Integer) handle;
        if (placement == null) {
            return gate.call(
                    () -> name == null ? rti.registerObjectInstance(type) : rti.registerObjectInstance(type, name));
        }
        int[] attributes =
                placement.attributes().stream().mapToInt(Integer.class::cast).toArray();
        Region[] regions = new Region[attributes.length];
        for (int i = 0; i < attributes.length; i++) {
            regions[i] = ((SpaceRegions) placement.region()).forAttribute(type, attributes[i]);
        }
        return gate.call(() -> name == null
                ? rti.registerObjectInstanceWithRegion(type, attributes, regions)
                : rti.registerObjectInstanceWithRegion(type, name, attributes, regions));
    }

    @Override
    public String nameOf(Object object) throws Refusal {
        return gate.call(() -> rti.getObjectInstanceName((Integer) object));
    }

    @Override
    public void update(
            Object object, MemberValues values, IntFunction<Object> members, byte[] tag, @Nullable Number time)
            throws Refusal {
        SuppliedAttributes supplied = handles.factory().createSuppliedAttributes();
        values.forEach((member, bytes) -> supplied.add((Integer) members.apply(member), bytes));
        gate.run(() -> {
            if (time == null) {
                rti.updateAttributeValues((Integer) object, supplied, TextTags.sent(tag));
            } else {
                rti.updateAttributeValues((Integer) object, supplied, TextTags.sent(tag), times.of(time));
            }
        });
    }

    @Override
    public void send(
            Object handle,
            MemberValues values,
            IntFunction<Object> members,
            byte[] tag,
            @Nullable Number time,
            @Nullable KnownRegion known)
            throws Refusal {
        int type = (Integer) handle;
        SuppliedParameters supplied = handles.factory().createSuppliedParameters();
        values.forEach((member, bytes) -> supplied.add((Integer) members.apply(member), bytes));
        if (known == null) {
            gate.run(
                    time == null
                            ? () -> rti.sendInteraction(type, supplied, TextTags.sent(tag))
                            : () -> rti.sendInteraction(type, supplied, TextTags.sent(tag), times.of(time)));
        } else {
            Region region = ((SpaceRegions) known).forInteraction(type);
            gate.run(
                    time == null
                            ? () -> rti.sendInteractionWithRegion(type, supplied, TextTags.sent(tag), region)
                            : () -> rti.sendInteractionWithRegion(
                                    type, supplied, TextTags.sent(tag), region, times.of(time)));
        }
    }

    @Override
    public void delete(Object object, byte[] tag, @Nullable Number time) throws Refusal {
        gate.run(() -> {
            if (time == null) {
                rti.deleteObjectInstance((Integer) object, TextTags.sent(tag));
            } else {
                rti.deleteObjectInstance((Integer) object, TextTags.sent(tag), times.of(time));
            }
        });
    }

    @Override
    public void forget(Object object) throws Refusal {
        gate.run(() -> rti.localDeleteObjectInstance((Integer) object));
    }

    @Override
    public void requestUpdate(Object object, Set<Object> attributes) throws Refusal {
        gate.run(() -> rti.requestObjectAttributeValueUpdate((Integer) object, handles.attributes(attributes)));
    }

    @Override
    public void requestClassUpdate(Object type, Set<Object> attributes) throws Refusal {
        gate.run(() -> rti.requestClassAttributeValueUpdate((Integer) type, handles.attributes(attributes)));
    }

    @Override
    public void queryOwner(Object object, Object attribute) throws Refusal {
        gate.run(() -> rti.queryAttributeOwnership((Integer) object, (Integer) attribute));
    }

    @Override
    public byte[] encode(Object object) {
        return Codecs.INT32_BE.encode((Integer) object);
    }

    @Override
    public Object decode(byte[] bytes) {
        return Codecs.INT32_BE.decode(bytes);
    }
}
