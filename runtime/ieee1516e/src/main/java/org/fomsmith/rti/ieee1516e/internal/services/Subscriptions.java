package org.fomsmith.rti.ieee1516e.internal.services;

import static java.util.Objects.requireNonNull;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ParameterHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.AttributeScopeAdvisorySwitchIsOn;
import hla.rti1516e.exceptions.RTIexception;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.rti.ieee1516e.internal.handles.ClassHandles;
import org.fomsmith.rti.ieee1516e.internal.handles.Handles;
import org.fomsmith.rti.ieee1516e.internal.handles.KnownRegion;
import org.jspecify.annotations.Nullable;

/** Changes what the RTI is subscribed to, everywhere and within regions. What is new comes first, so that nothing is missed between. */
final class Subscriptions {
    private final Declaring declaring;
    private final RTIambassador rti;
    private boolean advisedOfScope;

    Subscriptions(RTIambassador rti, Declaring declaring) {
        this.declaring = declaring;
        this.rti = rti;
    }

    void toObjects(
            ClassHandles<ObjectClassHandle, AttributeHandle> type,
            @Nullable BitSet attributes,
            List<KnownRegion> regions)
            throws RTIexception {
        BitSet plainBefore = everywhere(type.subscribed(), type.within());
        Map<KnownRegion, BitSet> within = new LinkedHashMap<>();
        for (KnownRegion region : regions) {
            BitSet applying = region.applying(type.handle(), type::member, requireNonNull(attributes));
            if (!applying.isEmpty()) {
                adviseOfScope();
                rti.subscribeObjectClassAttributesWithRegions(
                        type.handle(), region.with(Handles.of(rti, type, applying)));
                within.put(region, applying);
            }
        }
        BitSet plain = everywhere(attributes, within);
        if (attributes == null) {
            rti.unsubscribeObjectClass(type.handle());
        } else if (within.isEmpty()) {
            unsubscribe(type, Handles.of(rti, type, declaring.withdrawn(plainBefore, plain)));
            // Where declarations cannot be changed by parts, the RTI gets all attributes and the binding filters.
            rti.subscribeObjectClassAttributes(
                    type.handle(), Handles.withPrivilege(rti, type, declaring.adds() ? plain : type.defined()));
        } else {
            // The privilege to delete has no dimensions, so a subscription to it would discover every object.
            BitSet withdrawn = declaring.withdrawn(plainBefore, plain);
            unsubscribe(
                    type,
                    type.subscribed() != null && type.within().isEmpty()
                            ? Handles.withPrivilege(rti, type, withdrawn)
                            : Handles.of(rti, type, withdrawn));
            if (!plain.isEmpty()) {
                rti.subscribeObjectClassAttributes(type.handle(), Handles.of(rti, type, plain));
            }
        }
        for (Map.Entry<KnownRegion, BitSet> old : type.within().entrySet()) {
            BitSet withdrawn = declaring.withdrawn(old.getValue(), within.getOrDefault(old.getKey(), new BitSet()));
            if (!withdrawn.isEmpty()) {
                rti.unsubscribeObjectClassAttributesWithRegions(
                        type.handle(), old.getKey().with(Handles.of(rti, type, withdrawn)));
            }
        }
        type.noteSubscribed(attributes, within);
    }

    void toInteractions(
            ClassHandles<InteractionClassHandle, ParameterHandle> type, boolean subscribed, List<KnownRegion> regions)
            throws RTIexception {
        Map<KnownRegion, BitSet> within = new LinkedHashMap<>();
        for (KnownRegion region : regions) {
            rti.subscribeInteractionClassWithRegions(type.handle(), region.asSet());
            within.put(region, type.defined());
        }
        if (subscribed && regions.isEmpty()) {
            rti.subscribeInteractionClass(type.handle());
        } else if (type.subscribed() != null && type.within().isEmpty()) {
            rti.unsubscribeInteractionClass(type.handle());
        }
        for (KnownRegion old : type.within().keySet()) {
            if (!within.containsKey(old)) {
                rti.unsubscribeInteractionClassWithRegions(type.handle(), old.asSet());
            }
        }
        type.noteSubscribed(subscribed ? type.defined() : null, within);
    }

    private void unsubscribe(ClassHandles<ObjectClassHandle, AttributeHandle> type, AttributeHandleSet attributes)
            throws RTIexception {
        if (!attributes.isEmpty()) {
            rti.unsubscribeObjectClassAttributes(type.handle(), attributes);
        }
    }

    private static BitSet everywhere(@Nullable BitSet attributes, Map<KnownRegion, BitSet> within) {
        BitSet rest = attributes == null ? new BitSet() : (BitSet) attributes.clone();
        within.values().forEach(rest::andNot);
        return rest;
    }

    /** A restored RTI has the switch as it was at the save. */
    void forgetSwitch() {
        advisedOfScope = false;
    }

    /** Only these advisories tell that an object has left a region. */
    private void adviseOfScope() throws RTIexception {
        try {
            if (!advisedOfScope) {
                rti.enableAttributeScopeAdvisorySwitch();
            }
        } catch (AttributeScopeAdvisorySwitchIsOn byTheFom) {
            // That comes to the same.
        }
        advisedOfScope = true;
    }
}
