package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import java.util.LinkedHashSet;
import java.util.Set;

/** Sets of handles. */
final class Sets {
    private Sets() {}

    /** The RTI takes only its own sets. */
    static AttributeHandleSet attributes(RTIambassador rti, Set<?> handles) throws RTIexception {
        AttributeHandleSet set = rti.getAttributeHandleSetFactory().create();
        handles.forEach(handle -> set.add((AttributeHandle) handle));
        return set;
    }

    static Set<Object> without(Set<Object> all, Set<Object> some) {
        Set<Object> rest = new LinkedHashSet<>(all);
        rest.removeAll(some);
        return rest;
    }
}
