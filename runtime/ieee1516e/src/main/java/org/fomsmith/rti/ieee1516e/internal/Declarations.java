package org.fomsmith.rti.ieee1516e.internal;

import hla.rti1516e.AttributeHandle;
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

    private final Vendor vendor;
    private final RTIambassador rti;
    private final Knowledge known;

    private final Roster roster;
    private final Subscriptions subscriptions;

    Declarations(Vendor vendor, Knowledge known, Roster roster) {
        this.roster = roster;
        this.subscriptions = new Subscriptions(vendor);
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
            BitSet withdrawn = Handles.withdrawn(vendor, type.published, attributes);
            if (!withdrawn.isEmpty()) {
                rti.unpublishObjectClassAttributes(type.handle, Handles.of(rti, type, withdrawn));
            }
            rti.publishObjectClassAttributes(type.handle, Handles.withPrivilege(rti, type, attributes));
        }
        type.published = attributes == null ? null : (BitSet) attributes.clone();
    }

    void subscribeObjectClass(int number, @Nullable BitSet attributes, List<KnownRegion> regions) throws RTIexception {
        ClassHandles<ObjectClassHandle, AttributeHandle> type = known.objectClasses.get(number);
        subscriptions.toObjects(type, attributes, regions);
        if (roster.watches(type.handle)) {
            roster.subscribe();
        }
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

    void subscribeInteractionClass(int number, boolean subscribed, List<KnownRegion> regions) throws RTIexception {
        subscriptions.toInteractions(known.interactionClasses.get(number), subscribed, regions);
    }

    /** Declares everything again if the RTI has lost it, and tells whether it had. */
    boolean repair() throws RTIexception {
        boolean repaired = false;
        while (vendor.lostDeclarations()) {
            repaired = true;
            roster.subscribe();
            for (ClassHandles<ObjectClassHandle, AttributeHandle> type : known.objectClasses.subclassesFirst()) {
                if (type.published != null) {
                    publishObjectClass(type.number, type.published);
                }
                if (type.subscribed != null) {
                    subscribeObjectClass(type.number, type.subscribed, List.copyOf(type.within.keySet()));
                }
            }
            for (ClassHandles<InteractionClassHandle, ParameterHandle> type :
                    known.interactionClasses.subclassesFirst()) {
                if (type.published != null) {
                    publishInteractionClass(type.number, true);
                }
                if (type.subscribed != null) {
                    subscribeInteractionClass(type.number, true, List.copyOf(type.within.keySet()));
                }
            }
        }
        return repaired;
    }
}
