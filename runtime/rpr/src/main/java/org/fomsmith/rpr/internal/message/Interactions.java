package org.fomsmith.rpr.internal.message;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.ListenerRegistration;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;

/** Sends and hears the interactions of one federate. A class is published when it is first sent. */
public final class Interactions {
    private final Ambassador ambassador;
    private final Fom fom;
    private final Map<InteractionClass<?>, Consumer<Interaction>> inTime = new HashMap<>();
    private final Map<InteractionClass<?>, Consumer<Interaction>> outsideTime = new HashMap<>();

    public Interactions(Ambassador ambassador, Fom fom) {
        this.ambassador = ambassador;
        this.fom = fom;
    }

    /** RPR 3 has moved some classes below others, so they are found by the last part of their names. */
    public Optional<InteractionClass<?>> findClass(String name) {
        return fom.classes().stream()
                .filter(each ->
                        each instanceof InteractionClass<?> && each.toString().equals(name))
                .min(Comparator.comparingInt(each -> each.name().length()))
                .map(each -> (InteractionClass<?>) each);
    }

    public InteractionClass<?> requireClass(String name) {
        return findClass(name)
                .orElseThrow(() -> new IllegalStateException("This needs RPR's interaction class " + name
                        + ", which has not been generated. Add its module, or name it among the includes."));
    }

    public void send(Interaction interaction) {
        inTime.computeIfAbsent(interaction.interactionClass(), type -> publish(type, true))
                .accept(interaction);
    }

    /** Without a logical timestamp, it reaches a federate whose clock is stopped. */
    public void sendOutsideTime(Interaction interaction) {
        outsideTime
                .computeIfAbsent(interaction.interactionClass(), type -> publish(type, false))
                .accept(interaction);
    }

    private <T extends Interaction> Consumer<Interaction> publish(InteractionClass<T> type, boolean hasTimestamps) {
        InteractionPublication<T> publication = hasTimestamps
                ? ambassador.publish(type)
                : ambassador.publish(type).disableTimestamps();
        return interaction -> publication.send(type.type().cast(interaction));
    }

    /** The subclasses are subscribed to as well, so that an interaction arrives as what it was sent as. */
    public List<ListenerRegistration> subscribe(InteractionClass<?> type, Consumer<Interaction> listener) {
        List<ListenerRegistration> registrations = new ArrayList<>();
        registrations.add(ambassador.subscribeIfDefined(type, listener));
        fom.classes().stream()
                .filter(each -> each.isA(type) && !each.equals(type))
                .forEach(each ->
                        registrations.add(ambassador.subscribeIfDefined((InteractionClass<?>) each, heardAbove -> {})));
        return registrations;
    }
}
