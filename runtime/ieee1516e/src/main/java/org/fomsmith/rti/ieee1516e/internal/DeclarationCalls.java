package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fomsmith.rti.hla.internal.api.DeclarationApi;
import org.fomsmith.rti.hla.internal.api.Gate;
import org.fomsmith.rti.hla.internal.api.KnownRegion;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.runtime.model.Range;
import org.jspecify.annotations.Nullable;

/** Look-ups and declarations. A declaration adds to the earlier ones, so what is no longer wanted takes a call of its own. */
record DeclarationCalls(RTIambassador rti, Gate gate) implements DeclarationApi {

    @Override
    public Object objectClass(String name) throws Refusal {
        return gate.call(() -> rti.getObjectClassHandle(name));
    }

    @Override
    public String nameOfObjectClass(Object type) throws Refusal {
        return gate.call(() -> rti.getObjectClassName((ObjectClassHandle) type));
    }

    @Override
    public Object attribute(Object type, String name) throws Refusal {
        return gate.call(() -> rti.getAttributeHandle((ObjectClassHandle) type, name));
    }

    @Override
    public Object interactionClass(String name) throws Refusal {
        return gate.call(() -> rti.getInteractionClassHandle(name));
    }

    @Override
    public String nameOfInteractionClass(Object type) throws Refusal {
        return gate.call(() -> rti.getInteractionClassName((InteractionClassHandle) type));
    }

    @Override
    public Object parameter(Object type, String name) throws Refusal {
        return gate.call(() -> rti.getParameterHandle((InteractionClassHandle) type, name));
    }

    @Override
    public void publishObjects(Object handle, Set<Object> before, Set<Object> now) throws Refusal {
        ObjectClassHandle type = (ObjectClassHandle) handle;
        if (now.isEmpty()) {
            gate.run(() -> rti.unpublishObjectClass(type));
        } else {
            withAny(Sets.without(before, now), set -> rti.unpublishObjectClassAttributes(type, set));
            withAny(now, set -> rti.publishObjectClassAttributes(type, set));
        }
    }

    @Override
    public void subscribeToObjects(Object handle, Interest before, Interest now) throws Refusal {
        ObjectClassHandle type = (ObjectClassHandle) handle;
        for (Map.Entry<KnownRegion, Set<Object>> each : now.within().entrySet()) {
            withAny(
                    each.getValue(),
                    set -> rti.subscribeObjectClassAttributesWithRegions(
                            type, StandardRegion.pairs(each.getKey(), set)));
        }
        if (now.equals(Interest.NONE)) {
            gate.run(() -> rti.unsubscribeObjectClass(type));
        } else {
            withAny(
                    Sets.without(before.everywhere(), now.everywhere()),
                    set -> rti.unsubscribeObjectClassAttributes(type, set));
            withAny(now.everywhere(), set -> rti.subscribeObjectClassAttributes(type, set));
        }
        for (Map.Entry<KnownRegion, Set<Object>> old : before.within().entrySet()) {
            withAny(
                    Sets.without(old.getValue(), now.within().getOrDefault(old.getKey(), Set.of())),
                    set -> rti.unsubscribeObjectClassAttributesWithRegions(
                            type, StandardRegion.pairs(old.getKey(), set)));
        }
    }

    @Override
    public void publishInteractions(Object handle, boolean published) throws Refusal {
        InteractionClassHandle type = (InteractionClassHandle) handle;
        gate.run(published ? () -> rti.publishInteractionClass(type) : () -> rti.unpublishInteractionClass(type));
    }

    @Override
    public void subscribeToInteractions(Object handle, @Nullable KnownRegion region, boolean subscribed)
            throws Refusal {
        InteractionClassHandle type = (InteractionClassHandle) handle;
        if (region == null) {
            gate.run(
                    subscribed
                            ? () -> rti.subscribeInteractionClass(type)
                            : () -> rti.unsubscribeInteractionClass(type));
        } else if (subscribed) {
            gate.run(() -> rti.subscribeInteractionClassWithRegions(type, StandardRegion.setOf(region)));
        } else {
            gate.run(() -> rti.unsubscribeInteractionClassWithRegions(type, StandardRegion.setOf(region)));
        }
    }

    @Override
    public KnownRegion createRegion(List<Range> ranges) throws Refusal {
        return new StandardRegion(rti, gate, ranges);
    }

    @Override
    public void adviseOfScope() throws Refusal {
        gate.run(rti::enableAttributeScopeAdvisorySwitch);
    }

    private interface Declaration {
        void of(AttributeHandleSet attributes) throws RTIexception;
    }

    private void withAny(Set<Object> attributes, Declaration declaration) throws Refusal {
        if (!attributes.isEmpty()) {
            gate.run(() -> declaration.of(Sets.attributes(rti, attributes)));
        }
    }
}
