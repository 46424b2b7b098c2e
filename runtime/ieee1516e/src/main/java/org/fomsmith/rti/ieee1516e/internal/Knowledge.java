package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.ParameterHandle;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;

/** The handles that one federate knows. Services and callbacks both use them, always on the Ambassador's thread. */
final class Knowledge {
    final HandleTable<ObjectClassHandle, AttributeHandle> objectClasses = new HandleTable<>();
    final HandleTable<InteractionClassHandle, ParameterHandle> interactionClasses = new HandleTable<>();
    final Map<ObjectInstanceHandle, KnownObject> objects = new LinkedHashMap<>();
    /** The RTI's answers to reservations of names that have not been looked at yet. */
    final Map<String, Boolean> reservations = new HashMap<>();

    /** Attributes that have become free while this federate was asking for some of their object. */
    final Queue<Map.Entry<KnownObject, BitSet>> freed = new ArrayDeque<>();

    boolean knows(KnownObject object) {
        return object.equals(objects.get(object.handle));
    }
}
