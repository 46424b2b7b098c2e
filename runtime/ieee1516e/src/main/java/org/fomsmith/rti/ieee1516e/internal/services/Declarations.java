package org.fomsmith.rti.ieee1516e.internal.services;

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
import java.util.stream.Stream;
import org.fomsmith.rti.ieee1516e.internal.callbacks.Roster;
import org.fomsmith.rti.ieee1516e.internal.handles.ClassHandles;
import org.fomsmith.rti.ieee1516e.internal.handles.HandleRegistry;
import org.fomsmith.rti.ieee1516e.internal.handles.Handles;
import org.fomsmith.rti.ieee1516e.internal.handles.KnownRegion;
import org.fomsmith.runtime.internal.port.OwnershipPort;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** Resolves classes, and keeps the RTI's publications and subscriptions equal to the runtime's. */
public final class Declarations {

    private final Declaring declaring;
    private final RTIambassador rti;
    private final HandleRegistry handles;

    private final Roster roster;
    private final Subscriptions subscriptions;

    public Declarations(RTIambassador rti, Declaring declaring, HandleRegistry handles, Roster roster) {
        this.roster = roster;
        this.subscriptions = new Subscriptions(rti, declaring);
        this.declaring = declaring;
        this.rti = rti;
        this.handles = handles;
    }

    public Optional<BitSet> resolveObjectClass(int number, String name, List<String> attributes) throws RTIexception {
        try {
            ObjectClassHandle handle = rti.getObjectClassHandle(name);
            if (!isSameClass(name, rti.getObjectClassName(handle))) {
                return Optional.empty();
            }
            List<String> members = Stream.concat(attributes.stream(), Stream.of(OwnershipPort.PRIVILEGE))
                    .toList();
            BitSet defined = handles.objectClasses()
                    .add(new ClassHandles<>(
                            number, name, handle, members, member -> rti.getAttributeHandle(handle, member)));
            defined.clear(attributes.size());
            return Optional.of(defined);
        } catch (NameNotFound lacking) {
            return Optional.empty();
        }
    }

    public Optional<BitSet> resolveInteractionClass(int number, String name, List<String> parameters)
            throws RTIexception {
        try {
            InteractionClassHandle handle = rti.getInteractionClassHandle(name);
            return isSameClass(name, rti.getInteractionClassName(handle))
                    ? Optional.of(handles.interactionClasses()
                            .add(new ClassHandles<>(
                                    number,
                                    name,
                                    handle,
                                    parameters,
                                    member -> rti.getParameterHandle(handle, member))))
                    : Optional.empty();
        } catch (NameNotFound lacking) {
            return Optional.empty();
        }
    }

    /** Looks all classes up anew after a restore. None counts as declared. */
    void resolveAgain() throws RTIexception {
        subscriptions.forgetSwitch();
        for (ClassHandles<ObjectClassHandle, AttributeHandle> type :
                handles.objectClasses().takeAll()) {
            if (resolveObjectClass(
                            type.number(), type.name(), type.memberNames().subList(0, type.privilege()))
                    .isEmpty()) {
                throw lacking(type);
            }
        }
        for (ClassHandles<InteractionClassHandle, ParameterHandle> type :
                handles.interactionClasses().takeAll()) {
            if (resolveInteractionClass(type.number(), type.name(), type.memberNames())
                    .isEmpty()) {
                throw lacking(type);
            }
        }
    }

    private static RtiException lacking(ClassHandles<?, ?> type) {
        return new RtiException(
                RtiException.Reason.CONNECTION_LOST,
                "The restored federation has no class " + type.name() + ", which this federate uses",
                null);
    }

    /** An RTI may ignore case when it looks a class up, and may leave the root class out of a name. */
    private static boolean isSameClass(String wanted, String found) {
        String root = "^(HLA(object|interaction)|Object|Interaction)Root\\.?";
        return wanted.replaceFirst(root, "").equals(found.replaceFirst(root, ""));
    }

    public void publishObjectClass(int number, @Nullable BitSet attributes) throws RTIexception {
        ClassHandles<ObjectClassHandle, AttributeHandle> type =
                handles.objectClasses().get(number);
        if (attributes == null && type.published() == null) {
            return;
        }
        if (attributes == null && declaring.unpublishesByKnownClass()) {
            rti.unpublishObjectClass(type.handle());
        } else if (attributes == null) {
            rti.publishObjectClassAttributes(type.handle(), Handles.withPrivilege(rti, type, new BitSet()));
        } else {
            BitSet withdrawn = declaring.withdrawn(type.published(), attributes);
            if (!withdrawn.isEmpty()) {
                rti.unpublishObjectClassAttributes(type.handle(), Handles.of(rti, type, withdrawn));
            }
            rti.publishObjectClassAttributes(type.handle(), Handles.withPrivilege(rti, type, attributes));
        }
        type.notePublished(attributes);
    }

    public void subscribeObjectClass(int number, @Nullable BitSet attributes, List<KnownRegion> regions)
            throws RTIexception {
        ClassHandles<ObjectClassHandle, AttributeHandle> type =
                handles.objectClasses().get(number);
        subscriptions.toObjects(type, attributes, regions);
        if (roster.watches(type.handle())) {
            roster.subscribe();
        }
    }

    public void publishInteractionClass(int number, boolean published) throws RTIexception {
        ClassHandles<InteractionClassHandle, ParameterHandle> type =
                handles.interactionClasses().get(number);
        if (published) {
            rti.publishInteractionClass(type.handle());
        } else if (type.published() != null) {
            rti.unpublishInteractionClass(type.handle());
        }
        type.notePublished(published ? type.defined() : null);
    }

    public void subscribeInteractionClass(int number, boolean subscribed, List<KnownRegion> regions)
            throws RTIexception {
        subscriptions.toInteractions(handles.interactionClasses().get(number), subscribed, regions);
    }

    /** Declares everything again if the RTI has lost it, and tells whether it had. */
    public boolean repair() throws RTIexception {
        boolean repaired = false;
        while (declaring.hasLostDeclarations()) {
            repaired = true;
            roster.subscribe();
            for (ClassHandles<ObjectClassHandle, AttributeHandle> type :
                    handles.objectClasses().subclassesFirst()) {
                if (type.published() != null) {
                    publishObjectClass(type.number(), type.published());
                }
                if (type.subscribed() != null) {
                    subscribeObjectClass(
                            type.number(),
                            type.subscribed(),
                            List.copyOf(type.within().keySet()));
                }
            }
            for (ClassHandles<InteractionClassHandle, ParameterHandle> type :
                    handles.interactionClasses().subclassesFirst()) {
                if (type.published() != null) {
                    publishInteractionClass(type.number(), true);
                }
                if (type.subscribed() != null) {
                    subscribeInteractionClass(
                            type.number(), true, List.copyOf(type.within().keySet()));
                }
            }
        }
        return repaired;
    }
}
