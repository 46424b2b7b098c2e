package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.AttributeHandleSet;
import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ParameterHandle;
import hla.rti1516e.RTIambassador;
import hla.rti1516e.exceptions.NameNotFound;
import hla.rti1516e.exceptions.RTIexception;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Resolves classes, and keeps the RTI's publications and subscriptions equal to the runtime's. */
final class Declarations {
    private static final String PRIVILEGE = "HLAprivilegeToDeleteObject";

    private final Vendor vendor;
    private final RTIambassador rti;
    private final Knowledge known;

    Declarations(Vendor vendor, Knowledge known) {
        this.vendor = vendor;
        this.rti = vendor.rti;
        this.known = known;
    }

    Optional<BitSet> resolveObjectClass(int number, String name, List<String> attributes) throws RTIexception {
        try {
            ObjectClassHandle handle = rti.getObjectClassHandle(name);
            return isSameClass(name, rti.getObjectClassName(handle))
                    ? Optional.of(known.objectClasses.add(new ClassHandles<>(
                            number, name, handle, attributes, member -> rti.getAttributeHandle(handle, member))))
                    : Optional.empty();
        } catch (NameNotFound lacking) {
            return Optional.empty();
        }
    }

    Optional<BitSet> resolveInteractionClass(int number, String name, List<String> parameters) throws RTIexception {
        try {
            InteractionClassHandle handle = rti.getInteractionClassHandle(name);
            return isSameClass(name, rti.getInteractionClassName(handle))
                    ? Optional.of(known.interactionClasses.add(new ClassHandles<>(
                            number, name, handle, parameters, member -> rti.getParameterHandle(handle, member))))
                    : Optional.empty();
        } catch (NameNotFound lacking) {
            return Optional.empty();
        }
    }

    /** Portico ignores case when it looks a class up. An RTI may leave the root class out of a name. */
    private static boolean isSameClass(String wanted, String found) {
        String root = "^(HLA(object|interaction)|Object|Interaction)Root\\.?";
        return wanted.replaceFirst(root, "").equals(found.replaceFirst(root, ""));
    }

    void publishObjectClass(int number, @Nullable BitSet attributes) throws RTIexception {
        ClassHandles<ObjectClassHandle, AttributeHandle> type = known.objectClasses.get(number);
        if (attributes == null) {
            rti.unpublishObjectClass(type.handle);
        } else {
            BitSet withdrawn = withdrawn(type.published, attributes);
            if (!withdrawn.isEmpty()) {
                rti.unpublishObjectClassAttributes(type.handle, handles(type, withdrawn));
            }
            rti.publishObjectClassAttributes(type.handle, handlesWithPrivilege(type, attributes));
        }
        type.published = attributes == null ? null : (BitSet) attributes.clone();
    }

    void subscribeObjectClass(int number, @Nullable BitSet attributes) throws RTIexception {
        ClassHandles<ObjectClassHandle, AttributeHandle> type = known.objectClasses.get(number);
        if (attributes == null) {
            rti.unsubscribeObjectClass(type.handle);
        } else {
            BitSet withdrawn = withdrawn(type.subscribed, attributes);
            if (!withdrawn.isEmpty()) {
                rti.unsubscribeObjectClassAttributes(type.handle, handles(type, withdrawn));
            }
            // Where declarations cannot be changed by parts, the RTI gets all attributes and the binding filters.
            BitSet declared = vendor.declarationsAdd() ? attributes : type.defined();
            rti.subscribeObjectClassAttributes(type.handle, handlesWithPrivilege(type, declared));
        }
        type.subscribed = attributes == null ? null : (BitSet) attributes.clone();
    }

    void publishInteractionClass(int number, boolean published) throws RTIexception {
        ClassHandles<InteractionClassHandle, ParameterHandle> type = known.interactionClasses.get(number);
        if (published) {
            rti.publishInteractionClass(type.handle);
        } else {
            rti.unpublishInteractionClass(type.handle);
        }
        type.published = published ? type.defined() : null;
    }

    void subscribeInteractionClass(int number, boolean subscribed) throws RTIexception {
        ClassHandles<InteractionClassHandle, ParameterHandle> type = known.interactionClasses.get(number);
        if (subscribed) {
            rti.subscribeInteractionClass(type.handle);
        } else {
            rti.unsubscribeInteractionClass(type.handle);
        }
        type.subscribed = subscribed ? type.defined() : null;
    }

    /** Declares everything again if the RTI has lost it, and tells whether it had. */
    boolean repair() throws RTIexception {
        boolean repaired = false;
        while (vendor.lostDeclarations()) {
            repaired = true;
            for (ClassHandles<ObjectClassHandle, AttributeHandle> type : known.objectClasses.subclassesFirst()) {
                if (type.published != null) {
                    publishObjectClass(type.number, type.published);
                }
                if (type.subscribed != null) {
                    subscribeObjectClass(type.number, type.subscribed);
                }
            }
            for (ClassHandles<InteractionClassHandle, ParameterHandle> type :
                    known.interactionClasses.subclassesFirst()) {
                if (type.published != null) {
                    publishInteractionClass(type.number, true);
                }
                if (type.subscribed != null) {
                    subscribeInteractionClass(type.number, true);
                }
            }
        }
        return repaired;
    }

    /** The attributes that have to be withdrawn by a call of their own. */
    private BitSet withdrawn(@Nullable BitSet before, BitSet now) {
        BitSet withdrawn = new BitSet();
        if (before != null && vendor.declarationsAdd()) {
            withdrawn.or(before);
            withdrawn.andNot(now);
        }
        return withdrawn;
    }

    AttributeHandleSet handles(ClassHandles<ObjectClassHandle, AttributeHandle> type, BitSet attributes)
            throws RTIexception {
        AttributeHandleSet handles = rti.getAttributeHandleSetFactory().create();
        attributes.stream().forEach(attribute -> handles.add(type.member(attribute)));
        return handles;
    }

    /** An RTI ignores an empty set, and every object has this attribute, so classes with no other are declared too. */
    private AttributeHandleSet handlesWithPrivilege(
            ClassHandles<ObjectClassHandle, AttributeHandle> type, BitSet attributes) throws RTIexception {
        AttributeHandleSet handles = handles(type, attributes);
        handles.add(rti.getAttributeHandle(type.handle, PRIVILEGE));
        return handles;
    }
}
