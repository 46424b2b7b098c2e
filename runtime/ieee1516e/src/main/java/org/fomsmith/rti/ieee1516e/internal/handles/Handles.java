package org.fomsmith.rti.ieee1516e.internal.handles;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import java.util.BitSet;

/** Sets of attributes, as the RTI's services take them. */
public final class Handles {

    private Handles() {}

    public static AttributeHandleSet of(
            RTIambassador rti, ClassHandles<ObjectClassHandle, AttributeHandle> type, BitSet attributes)
            throws RTIexception {
        AttributeHandleSet handles = rti.getAttributeHandleSetFactory().create();
        attributes.stream().forEach(attribute -> handles.add(type.member(attribute)));
        return handles;
    }

    /** An RTI ignores an empty set, and every object has this attribute, so classes with no other are declared too. */
    public static AttributeHandleSet withPrivilege(
            RTIambassador rti, ClassHandles<ObjectClassHandle, AttributeHandle> type, BitSet attributes)
            throws RTIexception {
        AttributeHandleSet handles = of(rti, type, attributes);
        handles.add(type.member(type.privilege()));
        return handles;
    }
}
