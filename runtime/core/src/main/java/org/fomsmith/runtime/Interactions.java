package org.fomsmith.runtime;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.model.InteractionClassDescriptor;
import org.fomsmith.runtime.internal.model.Values;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.internal.status.Status;
import org.fomsmith.runtime.internal.time.Agenda;
import org.fomsmith.runtime.internal.time.TimeDriver;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.Parameter;
import org.fomsmith.runtime.value.Bytes;

/** Sends interactions, and hands those that arrive to every listener of their class or a superclass. */
final class Interactions {
    private final Session session;
    private final ClassTable<InteractionClass<?>> classes;
    private final List<InteractionPublication<?>> publications = new ArrayList<>();
    private final List<InteractionSubscription> subscriptions = new CopyOnWriteArrayList<>();

    private record Outgoing(InteractionPublication<?> publication, MemberValues values, Bytes tag, long wanted) {}

    private final Queue<Outgoing> beforeStart = new ArrayDeque<>();
    private final Queue<InteractionPublication<?>> closedBeforeStart = new ArrayDeque<>();
    private final Agenda<Outgoing> kept = new Agenda<>();

    Interactions(Session session) {
        this.session = session;
        this.classes =
                new ClassTable<>(session.federation(), session.problems(), session.rti()::resolveInteractionClass);
    }

    <T extends Interaction> InteractionPublication<T> publish(InteractionClass<T> type, Optional<Region> region) {
        ClassTable.Entry<InteractionClass<?>> entry = declared(type, region);
        if (!isPublished(type)) {
            session.rti().publishInteractionClass(entry.number(), true);
        }
        InteractionPublication<T> publication = new InteractionPublication<>(this, entry, region);
        publications.add(publication);
        region.ifPresent(Region::retain);
        return publication;
    }

    /** What it has sent before the clock started goes first. */
    void withdrawInTurn(InteractionPublication<?> publication) {
        if (session.time().isStarted()) {
            withdraw(publication);
        } else {
            closedBeforeStart.add(publication);
        }
    }

    private void withdraw(InteractionPublication<?> publication) {
        if (!publications.remove(publication)) {
            return;
        }
        publication.region.ifPresent(Region::release);
        if (!isPublished(publication.entry.type()) && session.federation().isJoined()) {
            session.rti().publishInteractionClass(publication.entry.number(), false);
        }
    }

    private boolean isPublished(InteractionClass<?> type) {
        return publications.stream().anyMatch(each -> each.entry.type().equals(type));
    }

    <T extends Interaction> InteractionSubscription subscribe(
            InteractionClass<T> type, Optional<Region> region, Consumer<? super T> listener, boolean optional) {
        requireNonNull(listener, "listener");
        boolean defined = !optional || classes.find(type).isPresent();
        InteractionSubscription subscription = new InteractionSubscription(
                this, type, region, each -> listener.accept(type.type().cast(each)), defined);
        if (defined) {
            int number = declared(type, region).number();
            List<Optional<Region>> regions = regionsOf(type);
            regions.add(region);
            session.rti().subscribeInteractionClass(number, true, Regions.union(regions));
            subscriptions.add(subscription);
            region.ifPresent(Region::retain);
        }
        return subscription;
    }

    void withdraw(InteractionSubscription subscription) {
        if (subscriptions.remove(subscription) && session.federation().isJoined()) {
            List<Optional<Region>> regions = regionsOf(subscription.interactionClass);
            session.rti()
                    .subscribeInteractionClass(
                            classes.require(subscription.interactionClass).number(),
                            !regions.isEmpty(),
                            Regions.union(regions));
            subscription.region.ifPresent(Region::release);
        }
    }

    /** One for each subscription to exactly that class. */
    private List<Optional<Region>> regionsOf(InteractionClass<?> type) {
        return subscriptions.stream()
                .filter(each -> each.interactionClass.equals(type))
                .map(each -> each.region)
                .collect(toCollection(ArrayList::new));
    }

    private ClassTable.Entry<InteractionClass<?>> declared(InteractionClass<?> type, Optional<Region> region) {
        ClassTable.Entry<InteractionClass<?>> entry = classes.require(type);
        classes.select(entry, List.of());
        RtiRegion area = region.map(each -> each.areaFor(session)).orElse(null);
        if (area != null && !session.rti().appliesToInteraction(area, entry.number())) {
            throw Regions.misfit(region.orElseThrow(), type.toString());
        }
        return entry;
    }

    /** All that can be wrong with the interaction fails here, also if it is kept for later. */
    void send(InteractionPublication<?> publication, Interaction interaction, Bytes tag, long wanted) {
        session.federation().checkJoined();
        MemberValues values = encode(publication.entry, interaction);
        session.tags().checked(FomDescriptor.Tag.INTERACTION, tag);
        if (session.time().isStarted()) {
            sendOrKeep(new Outgoing(publication, values, tag, wanted));
        } else {
            beforeStart.add(new Outgoing(publication, values, tag, wanted));
        }
    }

    long nextSend() {
        return kept.next();
    }

    void sendDue() {
        if (!session.time().isStarted()) {
            return;
        }
        while (!beforeStart.isEmpty()) {
            sendOrKeep(beforeStart.remove());
        }
        while (!closedBeforeStart.isEmpty()) {
            withdraw(closedBeforeStart.remove());
        }
        for (Outgoing due = kept.pollDue(session.time().now());
                due != null;
                due = kept.pollDue(session.time().now())) {
            if (!due.publication().isClosed()) {
                transmit(due.publication(), due.values(), due.tag(), due.wanted());
            }
        }
    }

    private void sendOrKeep(Outgoing outgoing) {
        TimeDriver time = session.time();
        long wanted = outgoing.wanted();
        if (wanted <= 0
                || wanted <= time.now()
                || (time.isRegulating() && outgoing.publication().hasTimestamps())) {
            transmit(outgoing.publication(), outgoing.values(), outgoing.tag(), wanted);
        } else {
            kept.add(time.roundedUp(wanted), outgoing);
        }
    }

    private void transmit(InteractionPublication<?> publication, MemberValues values, Bytes tag, long wanted) {
        session.rti()
                .send(
                        publication.entry.number(),
                        values,
                        session.tags()
                                .write(
                                        FomDescriptor.Tag.INTERACTION,
                                        tag,
                                        session.clocks().liveInstant()),
                        publication.hasTimestamps() ? session.time().stamp(wanted) : TimePort.NONE,
                        publication.region.map(region -> region.area).orElse(null));
        publication.entry.meter().countSent(values);
    }

    private MemberValues encode(ClassTable.Entry<InteractionClass<?>> entry, Interaction interaction) {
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
        return values;
    }

    private static <V> byte[] encode(Interaction interaction, Parameter<?, V> parameter) {
        return Sender.encode(parameter, interaction.value(parameter));
    }

    Stream<Status.Declared> status() {
        return classes.all().stream()
                .map(entry -> new Status.Declared(
                        entry.type().name(),
                        isPublished(entry.type()),
                        !regionsOf(entry.type()).isEmpty(),
                        entry.meter().read()));
    }

    void receive(Callback.Received received) {
        classes.get(received.interactionClass()).meter().countReceived(received.values());
        InteractionClass<?> type = classes.get(received.interactionClass()).type();
        MessageHeader message = session.tags().read(FomDescriptor.Tag.INTERACTION, received.envelope());
        Values values = new Values(type);
        for (int i = 0; i < received.values().size(); i++) {
            store(
                    values,
                    type.members().get(received.values().member(i)),
                    received.values().value(i),
                    message);
        }
        Interaction interaction = InteractionClassDescriptor.create(type, values);
        for (InteractionSubscription subscription : subscriptions) {
            if (type.isA(subscription.interactionClass)) {
                subscription.deliver(interaction, message, session.dispatcher());
            }
        }
    }

    private <V> void store(Values values, Parameter<?, V> parameter, byte[] bytes, MessageHeader message) {
        V value = session.problems().decode(parameter, bytes, null, message);
        if (value != null) {
            values.put(parameter, value);
        }
    }
}
