package org.fomsmith.rti.hla13.internal;

import hla.rti.RTIambassador;
import hla.rti.RTIexception;
import hla.rti.Region;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fomsmith.rti.hla.internal.api.DeclarationApi;
import org.fomsmith.rti.hla.internal.api.Gate;
import org.fomsmith.rti.hla.internal.api.KnownRegion;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.runtime.model.Range;
import org.jspecify.annotations.Nullable;

/** Look-ups and declarations. A declaration takes the place of the last one for its class and region. */
record DeclarationCalls(RTIambassador rti, Gate gate, Handles handles) implements DeclarationApi {
    private interface Lookup {
        int find(String name) throws RTIexception;
    }

    /** A federation that was not created from our FED file may have the name as it is. */
    private Object lookUp(String name, String inFed, Lookup lookup) throws Refusal {
        try {
            return gate.call(() -> lookup.find(inFed));
        } catch (Refusal lacking) {
            lacking.rethrowUnless(Refusal.Kind.NO_SUCH_NAME);
            return gate.call(() -> lookup.find(name));
        }
    }

    @Override
    public Object objectClass(String name) throws Refusal {
        return lookUp(name, FedNames.ofClass(name), rti::getObjectClassHandle);
    }

    @Override
    public String nameOfObjectClass(Object type) throws Refusal {
        return gate.call(() -> FedNames.unescaped(rti.getObjectClassName((Integer) type)));
    }

    @Override
    public Object attribute(Object type, String name) throws Refusal {
        return lookUp(name, FedNames.of(name), each -> rti.getAttributeHandle(each, (Integer) type));
    }

    @Override
    public Object interactionClass(String name) throws Refusal {
        return lookUp(name, FedNames.ofClass(name), rti::getInteractionClassHandle);
    }

    @Override
    public String nameOfInteractionClass(Object type) throws Refusal {
        return gate.call(() -> FedNames.unescaped(rti.getInteractionClassName((Integer) type)));
    }

    @Override
    public Object parameter(Object type, String name) throws Refusal {
        return lookUp(name, FedNames.of(name), each -> rti.getParameterHandle(each, (Integer) type));
    }

    @Override
    public void publishObjects(Object type, Set<Object> before, Set<Object> now) throws Refusal {
        gate.run(() -> {
            if (now.isEmpty()) {
                rti.unpublishObjectClass((Integer) type);
            } else {
                rti.publishObjectClass((Integer) type, handles.attributes(now));
            }
        });
    }

    @Override
    public void subscribeToObjects(Object handle, Interest before, Interest now) throws Refusal {
        int type = (Integer) handle;
        // Some RTIs take the subscriptions within regions away with it, so this comes first.
        if (now.everywhere().isEmpty() && !before.everywhere().isEmpty()) {
            gate.run(() -> rti.unsubscribeObjectClass(type));
        }
        Map<Region, Set<Object>> within = inSpaces(type, now);
        for (Map.Entry<Region, Set<Object>> each : within.entrySet()) {
            gate.run(() -> rti.subscribeObjectClassAttributesWithRegion(
                    type, each.getKey(), handles.attributes(each.getValue())));
        }
        if (!now.everywhere().isEmpty()) {
            gate.run(() -> rti.subscribeObjectClassAttributes(type, handles.attributes(now.everywhere())));
        }
        for (Region old : inSpaces(type, before).keySet()) {
            if (!within.containsKey(old)) {
                gate.run(() -> rti.unsubscribeObjectClassWithRegion(type, old));
            }
        }
    }

    @Override
    public void publishInteractions(Object handle, boolean published) throws Refusal {
        int type = (Integer) handle;
        gate.run(published ? () -> rti.publishInteractionClass(type) : () -> rti.unpublishInteractionClass(type));
    }

    @Override
    public void subscribeToInteractions(Object handle, @Nullable KnownRegion known, boolean subscribed) throws Refusal {
        int type = (Integer) handle;
        if (known == null) {
            gate.run(
                    subscribed
                            ? () -> rti.subscribeInteractionClass(type)
                            : () -> rti.unsubscribeInteractionClass(type));
        } else {
            Region region = ((SpaceRegions) known).forInteraction(type);
            gate.run(
                    subscribed
                            ? () -> rti.subscribeInteractionClassWithRegion(type, region)
                            : () -> rti.unsubscribeInteractionClassWithRegion(type, region));
        }
    }

    @Override
    public KnownRegion createRegion(List<Range> ranges) {
        return new SpaceRegions(rti, gate, ranges);
    }

    @Override
    public void adviseOfScope() throws Refusal {
        gate.run(rti::enableAttributeScopeAdvisorySwitch);
    }

    private static Map<Region, Set<Object>> inSpaces(int type, Interest interest) throws Refusal {
        IdentityHashMap<Region, Set<Object>> regions = new IdentityHashMap<>();
        for (Map.Entry<KnownRegion, Set<Object>> each : interest.within().entrySet()) {
            for (Object attribute : each.getValue()) {
                regions.computeIfAbsent(
                                ((SpaceRegions) each.getKey()).forAttribute(type, attribute), first -> new HashSet<>())
                        .add(attribute);
            }
        }
        return regions;
    }
}
