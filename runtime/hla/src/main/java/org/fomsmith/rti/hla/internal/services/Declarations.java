package org.fomsmith.rti.hla.internal.services;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.KnownRegion;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.callbacks.Roster;
import org.fomsmith.rti.hla.internal.handles.ClassHandles;
import org.fomsmith.rti.hla.internal.handles.HandleRegistry;
import org.fomsmith.runtime.internal.port.OwnershipPort;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** Resolves classes, and keeps the RTI's publications and subscriptions equal to the runtime's. */
public final class Declarations {

    private final Declaring declaring;
    private final Api api;
    private final HandleRegistry handles;

    private final Roster roster;
    private final Subscriptions subscriptions;

    public Declarations(Api api, Declaring declaring, HandleRegistry handles, Roster roster) {
        this.roster = roster;
        this.subscriptions = new Subscriptions(api, declaring);
        this.declaring = declaring;
        this.api = api;
        this.handles = handles;
    }

    public Optional<BitSet> resolveObjectClass(int number, String name, List<String> attributes) throws Refusal {
        try {
            Object handle = api.declarations().objectClass(name);
            if (!isSameClass(name, api.declarations().nameOfObjectClass(handle))) {
                return Optional.empty();
            }
            List<String> members = Stream.concat(attributes.stream(), Stream.of(OwnershipPort.PRIVILEGE))
                    .toList();
            BitSet defined = handles.objectClasses()
                    .add(new ClassHandles(
                            number, name, handle, members, member -> declaring.attribute(api, handle, member)));
            defined.clear(attributes.size());
            return Optional.of(defined);
        } catch (Refusal lacking) {
            lacking.rethrowUnless(Refusal.Kind.NO_SUCH_NAME);
            return Optional.empty();
        }
    }

    public Optional<BitSet> resolveInteractionClass(int number, String name, List<String> parameters) throws Refusal {
        try {
            Object handle = api.declarations().interactionClass(name);
            return isSameClass(name, api.declarations().nameOfInteractionClass(handle))
                    ? Optional.of(handles.interactionClasses()
                            .add(new ClassHandles(
                                    number,
                                    name,
                                    handle,
                                    parameters,
                                    member -> api.declarations().parameter(handle, member))))
                    : Optional.empty();
        } catch (Refusal lacking) {
            lacking.rethrowUnless(Refusal.Kind.NO_SUCH_NAME);
            return Optional.empty();
        }
    }

    /** Looks all classes up anew after a restore. None counts as declared. */
    void resolveAgain() throws Refusal {
        subscriptions.forgetSwitch();
        for (ClassHandles type : handles.objectClasses().takeAll()) {
            if (resolveObjectClass(
                            type.number(), type.name(), type.memberNames().subList(0, type.privilege()))
                    .isEmpty()) {
                throw lacking(type);
            }
        }
        for (ClassHandles type : handles.interactionClasses().takeAll()) {
            if (resolveInteractionClass(type.number(), type.name(), type.memberNames())
                    .isEmpty()) {
                throw lacking(type);
            }
        }
    }

    private static RtiException lacking(ClassHandles type) {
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

    public void publishObjectClass(int number, @Nullable BitSet attributes) throws Refusal {
        ClassHandles type = handles.objectClasses().get(number);
        if (attributes == null && type.published() == null) {
            return;
        }
        BitSet published = type.published();
        Set<Object> before = published == null || !declaring.adds() ? Set.of() : type.withPrivilege(published);
        Set<Object> withdrawn = declaring.unpublishesByKnownClass() ? Set.of() : type.withPrivilege(new BitSet());
        api.declarations()
                .publishObjects(type.handle(), before, attributes == null ? withdrawn : type.withPrivilege(attributes));
        type.notePublished(attributes);
    }

    public void subscribeObjectClass(int number, @Nullable BitSet attributes, List<KnownRegion> regions)
            throws Refusal {
        ClassHandles type = handles.objectClasses().get(number);
        subscriptions.toObjects(type, attributes, regions);
        if (roster.watches(type.handle())) {
            roster.subscribe();
        }
    }

    public void publishInteractionClass(int number, boolean published) throws Refusal {
        ClassHandles type = handles.interactionClasses().get(number);
        if (published || type.published() != null) {
            api.declarations().publishInteractions(type.handle(), published);
        }
        type.notePublished(published ? type.defined() : null);
    }

    public void subscribeInteractionClass(int number, boolean subscribed, List<KnownRegion> regions) throws Refusal {
        subscriptions.toInteractions(handles.interactionClasses().get(number), subscribed, regions);
    }

    /** Declares everything again if the RTI has lost it, and tells whether it had. */
    public boolean repair() throws Refusal {
        boolean repaired = false;
        while (declaring.hasLostDeclarations()) {
            repaired = true;
            roster.subscribe();
            for (ClassHandles type : handles.objectClasses().subclassesFirst()) {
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
            for (ClassHandles type : handles.interactionClasses().subclassesFirst()) {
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
