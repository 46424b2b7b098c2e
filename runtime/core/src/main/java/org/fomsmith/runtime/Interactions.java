package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.Parameter;
import org.fomsmith.runtime.model.Values;
import org.fomsmith.runtime.value.Bytes;

/** Sends interactions, and hands those that arrive to every listener of their class or a superclass. */
final class Interactions {
    private final Session session;
    private final ClassTable<InteractionClass<?>> classes;
    private final List<InteractionPublication<?>> publications = new ArrayList<>();
    private final List<InteractionSubscription> subscriptions = new CopyOnWriteArrayList<>();

    Interactions(Session session) {
        this.session = session;
        this.classes =
                new ClassTable<>(session.federation(), session.dispatcher(), session.rti()::resolveInteractionClass);
    }

    <T extends Interaction> InteractionPublication<T> publish(InteractionClass<T> type) {
        ClassTable.Entry<InteractionClass<?>> entry = declared(type);
        if (!isPublished(type)) {
            session.rti().publishInteractionClass(entry.number(), true);
        }
        InteractionPublication<T> publication = new InteractionPublication<>(this, entry);
        publications.add(publication);
        return publication;
    }

    void withdraw(InteractionPublication<?> publication) {
        if (publications.remove(publication)
                && !isPublished(publication.entry.type())
                && session.federation().isJoined()) {
            session.rti().publishInteractionClass(publication.entry.number(), false);
        }
    }

    private boolean isPublished(InteractionClass<?> type) {
        return publications.stream().anyMatch(each -> each.entry.type().equals(type));
    }

    <T extends Interaction> InteractionSubscription subscribe(
            InteractionClass<T> type, Consumer<? super T> listener, boolean optional) {
        requireNonNull(listener, "listener");
        boolean defined = !optional || classes.find(type).isPresent();
        InteractionSubscription subscription = new InteractionSubscription(
                this, type, each -> listener.accept(type.type().cast(each)), defined);
        if (defined) {
            ClassTable.Entry<InteractionClass<?>> entry = declared(type);
            if (!isSubscribed(type)) {
                session.rti().subscribeInteractionClass(entry.number(), true);
            }
            subscriptions.add(subscription);
        }
        return subscription;
    }

    void withdraw(InteractionSubscription subscription) {
        InteractionClass<?> type = subscription.interactionClass;
        if (subscriptions.remove(subscription)
                && !isSubscribed(type)
                && session.federation().isJoined()) {
            session.rti().subscribeInteractionClass(classes.require(type).number(), false);
        }
    }

    private boolean isSubscribed(InteractionClass<?> type) {
        return subscriptions.stream().anyMatch(each -> each.interactionClass.equals(type));
    }

    private ClassTable.Entry<InteractionClass<?>> declared(InteractionClass<?> type) {
        ClassTable.Entry<InteractionClass<?>> entry = classes.require(type);
        classes.select(entry, List.of());
        return entry;
    }

    void send(ClassTable.Entry<InteractionClass<?>> entry, Interaction interaction, Bytes tag) {
        if (!interaction.interactionClass().equals(entry.type())) {
            throw new IllegalArgumentException("A publication of " + entry.type() + " cannot send a "
                    + interaction.interactionClass() + ". Publish that class itself.");
        }
        MemberValues values = new MemberValues(entry.type().members().size());
        for (Parameter<?, ?> parameter : entry.type().members()) {
            if (interaction.contains(parameter)) {
                classes.checkDefined(entry, parameter);
                values.add(parameter.index(), encode(interaction, parameter));
            }
        }
        Tags tags = session.tags();
        session.rti()
                .send(
                        entry.number(),
                        values,
                        tags.write(
                                Fom.Tag.INTERACTION,
                                tags.checked(Fom.Tag.INTERACTION, tag),
                                session.clocks().liveInstant()));
    }

    private static <V> byte[] encode(Interaction interaction, Parameter<?, V> parameter) {
        return Sender.encode(parameter, interaction.value(parameter));
    }

    void receive(Callback.Received received) {
        InteractionClass<?> type = classes.get(received.interactionClass()).type();
        Message message = session.tags().read(Fom.Tag.INTERACTION, received.envelope());
        Values values = new Values(type);
        for (int i = 0; i < received.values().size(); i++) {
            store(
                    values,
                    type.members().get(received.values().member(i)),
                    received.values().value(i),
                    message);
        }
        Interaction interaction = type.create(values);
        for (InteractionSubscription subscription : subscriptions) {
            if (type.isA(subscription.interactionClass)) {
                subscription.deliver(interaction, message, session.dispatcher());
            }
        }
    }

    private <V> void store(Values values, Parameter<?, V> parameter, byte[] bytes, Message message) {
        V value = session.dispatcher().decode(parameter, bytes, "an interaction", message);
        if (value != null) {
            values.put(parameter, value);
        }
    }
}
