package org.fomsmith.runtime.internal.interactions;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.dispatch.Dispatcher;
import org.fomsmith.runtime.internal.dispatch.MessageHeader;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.dispatch.Roster;
import org.fomsmith.runtime.internal.dispatch.Tags;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.model.InteractionClassDescriptor;
import org.fomsmith.runtime.internal.model.Values;
import org.fomsmith.runtime.internal.objects.ClassTable;
import org.fomsmith.runtime.internal.objects.Tally;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.regions.RegionState;
import org.fomsmith.runtime.internal.status.RecentInteractions;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.Parameter;

/** Subscribes to interaction classes, and hands each interaction to every listener of its class or a superclass. */
public final class InteractionReceiver {
    private final Federation federation;
    private final ClassTable<InteractionClass<?>> classes;
    private final Tags tags;
    private final Dispatcher dispatcher;
    private final Problems problems;
    private final RecentInteractions recent;
    private final Roster<InteractionListener> listeners = new Roster<>();

    /** The region, or none, of each subscription. */
    private final Tally<Optional<RegionState>> regions = new Tally<>();

    public InteractionReceiver(
            Federation federation,
            ClassTable<InteractionClass<?>> classes,
            Tags tags,
            Dispatcher dispatcher,
            Problems problems,
            RecentInteractions recent) {
        this.recent = recent;
        this.federation = federation;
        this.classes = classes;
        this.tags = tags;
        this.dispatcher = dispatcher;
        this.problems = problems;
    }

    public <T extends Interaction> InteractionListener subscribe(
            InteractionClass<T> type, Optional<RegionState> region, Consumer<? super T> consumer) {
        InteractionListener listener =
                new InteractionListener(type, region, requireNonNull(consumer, "listener"), true);
        federation.awaitEndOfSave();
        classes.checkRelated(type, other -> !regions.of(other).isEmpty());
        ClassTable.Entry<InteractionClass<?>> entry = classes.requireWhole(type);
        region.ifPresent(each -> each.checkAppliesTo(federation, entry));
        if (!regions.contains(type, region)) {
            declare(
                    entry,
                    Stream.concat(regions.of(type).stream(), Stream.of(region)).toList());
        }
        regions.add(type, region);
        listeners.add(listener);
        region.ifPresent(RegionState::retain);
        return listener;
    }

    public <T extends Interaction> InteractionListener subscribeIfDefined(
            InteractionClass<T> type, Consumer<? super T> consumer) {
        return classes.find(type).isPresent()
                ? subscribe(type, Optional.empty(), consumer)
                : new InteractionListener(type, Optional.empty(), requireNonNull(consumer, "listener"), false);
    }

    public void close(InteractionListener listener) {
        listener.close();
        federation.awaitEndOfSave();
        if (!listeners.remove(listener)) {
            return;
        }
        boolean wasLast = regions.remove(listener.interactionClass(), listener.region());
        if (federation.isJoined()) {
            if (wasLast) {
                declare(classes.require(listener.interactionClass()));
            }
            listener.region().ifPresent(RegionState::release);
        }
    }

    /** A restored RTI has the subscriptions of the save, and not the present ones. */
    public void declareAll() {
        classes.all().forEach(this::declare);
    }

    private void declare(ClassTable.Entry<InteractionClass<?>> entry) {
        declare(entry, List.copyOf(regions.of(entry.type())));
    }

    private void declare(ClassTable.Entry<InteractionClass<?>> entry, List<Optional<RegionState>> within) {
        federation.rti().subscribeInteractionClass(entry.number(), !within.isEmpty(), RegionState.union(within));
    }

    public boolean isSubscribed(ClassTable.Entry<InteractionClass<?>> entry) {
        return !regions.of(entry.type()).isEmpty();
    }

    public InteractionClass<?> classOf(Callback.Received received) {
        return classes.get(received.interactionClass()).type();
    }

    public void receive(Callback.Received received) {
        ClassTable.Entry<InteractionClass<?>> entry = classes.get(received.interactionClass());
        MemberValues encoded = received.values();
        entry.meter().countReceived(encoded);
        InteractionClass<?> type = entry.type();
        MessageHeader message = tags.read(FomDescriptor.Tag.INTERACTION, received.envelope());
        Values values = new Values(type);
        for (int i = 0; i < encoded.size(); i++) {
            store(values, type.members().get(encoded.member(i)), encoded.value(i), message);
        }
        Interaction interaction = InteractionClassDescriptor.create(type, values);
        recent.note(interaction, false, message.sender());
        for (InteractionListener listener : listeners.members()) {
            if (type.isA(listener.interactionClass())) {
                listener.deliver(interaction, message, dispatcher);
            }
        }
    }

    private <V> void store(Values values, Parameter<?, V> parameter, byte[] bytes, MessageHeader message) {
        V value = problems.decode(parameter, bytes, null, message);
        if (value != null) {
            values.put(parameter, value);
        }
    }
}
