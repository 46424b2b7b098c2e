package org.fomsmith.rti.ieee1516e.internal.services;

import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.LogicalTime;
import hla.rti1516e.ParameterHandle;
import hla.rti1516e.ParameterHandleValueMap;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import org.fomsmith.rti.ieee1516e.internal.handles.ClassHandles;
import org.fomsmith.rti.ieee1516e.internal.handles.KnownRegion;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.jspecify.annotations.Nullable;

/** Sends an interaction through the overload that fits its time and its region. */
public final class InteractionServices {
    private InteractionServices() {}

    public static void send(
            RTIambassador rti,
            ClassHandles<InteractionClassHandle, ParameterHandle> type,
            MemberValues values,
            byte[] tag,
            @Nullable LogicalTime<?, ?> time,
            @Nullable KnownRegion region)
            throws RTIexception {
        ParameterHandleValueMap map =
                type.fill(rti.getParameterHandleValueMapFactory().create(values.size()), values);
        if (region == null) {
            if (time == null) {
                rti.sendInteraction(type.handle(), map, tag);
            } else {
                rti.sendInteraction(type.handle(), map, tag, time);
            }
        } else if (time == null) {
            rti.sendInteractionWithRegions(type.handle(), map, region.asSet(), tag);
        } else {
            rti.sendInteractionWithRegions(type.handle(), map, region.asSet(), tag, time);
        }
    }
}
