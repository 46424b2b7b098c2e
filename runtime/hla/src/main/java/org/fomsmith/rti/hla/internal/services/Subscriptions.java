package org.fomsmith.rti.hla.internal.services;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.DeclarationApi;
import org.fomsmith.rti.hla.internal.api.KnownRegion;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.handles.ClassHandles;
import org.jspecify.annotations.Nullable;

/** Changes what the RTI is subscribed to, everywhere and within regions. What is new comes first, so that nothing is missed between. */
final class Subscriptions {
    private final Declaring declaring;
    private final Api api;
    private boolean advisedOfScope;

    Subscriptions(Api api, Declaring declaring) {
        this.declaring = declaring;
        this.api = api;
    }

    void toObjects(ClassHandles type, @Nullable BitSet attributes, List<KnownRegion> regions) throws Refusal {
        Map<KnownRegion, BitSet> within = new LinkedHashMap<>();
        for (KnownRegion region : regions) {
            BitSet applying = type.applying(region, requireNonNull(attributes));
            if (!applying.isEmpty()) {
                adviseOfScope();
                within.put(region, applying);
            }
        }
        api.declarations()
                .subscribeToObjects(
                        type.handle(),
                        interest(type, type.subscribed(), type.within()),
                        interest(type, attributes, within));
        type.noteSubscribed(attributes, within);
    }

    private DeclarationApi.Interest interest(
            ClassHandles type, @Nullable BitSet attributes, Map<KnownRegion, BitSet> within) {
        if (attributes == null) {
            return DeclarationApi.Interest.NONE;
        }
        if (within.isEmpty()) {
            // Where declarations cannot be changed by parts, the RTI gets all attributes and the binding filters.
            return new DeclarationApi.Interest(
                    type.withPrivilege(declaring.adds() ? attributes : type.defined()), Map.of());
        }
        // The privilege to delete has no dimensions, so a subscription to it would discover every object.
        BitSet everywhere = (BitSet) attributes.clone();
        Map<KnownRegion, Set<Object>> handles = new LinkedHashMap<>();
        within.forEach((region, some) -> {
            everywhere.andNot(some);
            handles.put(region, type.handlesOf(some));
        });
        return new DeclarationApi.Interest(type.handlesOf(everywhere), handles);
    }

    void toInteractions(ClassHandles type, boolean subscribed, List<KnownRegion> regions) throws Refusal {
        Map<KnownRegion, BitSet> within = new LinkedHashMap<>();
        for (KnownRegion region : regions) {
            api.declarations().subscribeToInteractions(type.handle(), region, true);
            within.put(region, type.defined());
        }
        boolean isEverywhere = subscribed && regions.isEmpty();
        if (isEverywhere || (type.subscribed() != null && type.within().isEmpty())) {
            api.declarations().subscribeToInteractions(type.handle(), null, isEverywhere);
        }
        for (KnownRegion old : type.within().keySet()) {
            if (!within.containsKey(old)) {
                api.declarations().subscribeToInteractions(type.handle(), old, false);
            }
        }
        type.noteSubscribed(subscribed ? type.defined() : null, within);
    }

    /** A restored RTI has the switch as it was at the save. */
    void forgetSwitch() {
        advisedOfScope = false;
    }

    /** Only these advisories tell that an object has left a region. */
    private void adviseOfScope() throws Refusal {
        try {
            if (!advisedOfScope && declaring.advisesOfScope()) {
                api.declarations().adviseOfScope();
            }
        } catch (Refusal byTheFom) {
            byTheFom.rethrowUnless(Refusal.Kind.SWITCH_IS_ON);
        }
        advisedOfScope = true;
    }
}
