package org.fomsmith.rti.hla.internal.api;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fomsmith.runtime.model.Range;
import org.jspecify.annotations.Nullable;

/** Look-ups, declarations and regions. Names are those of IEEE 1516. A declaration says how things are to be, and how they were. */
public interface DeclarationApi {
    /** The attributes of a class that are subscribed to without a region, and within each. */
    record Interest(Set<Object> everywhere, Map<KnownRegion, Set<Object>> within) {
        public static final Interest NONE = new Interest(Set.of(), Map.of());
    }

    Object objectClass(String name) throws Refusal;

    String nameOfObjectClass(Object type) throws Refusal;

    Object attribute(Object type, String name) throws Refusal;

    Object interactionClass(String name) throws Refusal;

    String nameOfInteractionClass(Object type) throws Refusal;

    Object parameter(Object type, String name) throws Refusal;

    /** No attributes withdraws the class. */
    void publishObjects(Object type, Set<Object> before, Set<Object> now) throws Refusal;

    /** What is new comes first where the edition allows it, so that nothing is missed between. */
    void subscribeToObjects(Object type, Interest before, Interest now) throws Refusal;

    void publishInteractions(Object type, boolean published) throws Refusal;

    /** Within a region, or else everywhere. */
    void subscribeToInteractions(Object type, @Nullable KnownRegion region, boolean subscribed) throws Refusal;

    KnownRegion createRegion(List<Range> ranges) throws Refusal;

    void adviseOfScope() throws Refusal;
}
