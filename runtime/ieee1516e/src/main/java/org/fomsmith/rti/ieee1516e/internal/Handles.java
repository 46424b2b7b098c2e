package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.RTIexception;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Sets of attributes, as the RTI's services take them. */
final class Handles {
    private static final String PRIVILEGE = "HLAprivilegeToDeleteObject";

    private Handles() {}

    static AttributeHandleSet of(
            RTIambassador rti, ClassHandles<ObjectClassHandle, AttributeHandle> type, BitSet attributes)
            throws RTIexception {
        AttributeHandleSet handles = rti.getAttributeHandleSetFactory().create();
        attributes.stream().forEach(attribute -> handles.add(type.member(attribute)));
        return handles;
    }

    /** An RTI ignores an empty set, and every object has this attribute, so classes with no other are declared too. */
    static AttributeHandleSet withPrivilege(
            RTIambassador rti, ClassHandles<ObjectClassHandle, AttributeHandle> type, BitSet attributes)
            throws RTIexception {
        AttributeHandleSet handles = of(rti, type, attributes);
        handles.add(rti.getAttributeHandle(type.handle, PRIVILEGE));
        return handles;
    }

    /** The attributes that have to be withdrawn by a call of their own. */
    static BitSet withdrawn(Vendor vendor, @Nullable BitSet before, BitSet now) {
        BitSet withdrawn = new BitSet();
        if (before != null && vendor.declarationsAdd()) {
            withdrawn.or(before);
            withdrawn.andNot(now);
        }
        return withdrawn;
    }
}
