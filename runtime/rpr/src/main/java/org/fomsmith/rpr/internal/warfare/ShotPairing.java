package org.fomsmith.rpr.internal.warfare;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.fomsmith.rpr.internal.message.Interactions;
import org.fomsmith.rpr.internal.message.Parameters;
import org.fomsmith.rpr.warfare.Shot;
import org.fomsmith.runtime.ListenerRegistration;
import org.fomsmith.runtime.internal.hooks.Hooks;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.value.Bytes;

/** Pairs other federates' fires and detonations by their event identifiers, for one listener. */
public final class ShotPairing {
    /** Beyond so many open events, the oldest is given up. */
    private static final int MOST_EVENTS = 100_000;

    /** An event that something has been heard of. It is kept after it is told, for a late fire and for further detonations. */
    private record Event(Optional<Interaction> fire, boolean isTold, double end) {}

    private final DoubleSupplier clock;
    private final double longestFlight;
    private final Consumer<? super Shot> listener;
    /** In the order of their ends. */
    private final Map<Bytes, Event> events = new LinkedHashMap<>();

    private ShotPairing(DoubleSupplier clock, double longestFlight, Consumer<? super Shot> listener) {
        this.clock = clock;
        this.longestFlight = longestFlight;
        this.listener = listener;
    }

    /** The longest flight is in seconds of the clock. */
    public static ListenerRegistration start(
            Interactions interactions,
            Hooks hooks,
            DoubleSupplier clock,
            double longestFlight,
            Consumer<? super Shot> listener) {
        InteractionClass<?> fires = interactions.requireClass(EntityWeapon.FIRE);
        InteractionClass<?> detonations = interactions.requireClass(EntityWeapon.DETONATION);
        ShotPairing pairing = new ShotPairing(clock, longestFlight, listener);
        List<ListenerRegistration> registrations = new ArrayList<>(interactions.subscribe(fires, pairing::onFire));
        registrations.addAll(interactions.subscribe(detonations, pairing::onDetonation));
        registrations.add(hooks.beforeSending(pairing::giveUpOld));
        return () -> {
            registrations.forEach(ListenerRegistration::close);
            pairing.events.clear();
        };
    }

    private static Optional<Bytes> eventOf(Interaction interaction) {
        return Parameters.bytes(interaction, "EventIdentifier").map(Bytes::copyOf);
    }

    /** Some peers use one identifier again and again. Then each fire ends the event before. */
    private void onFire(Interaction fire) {
        Optional<Bytes> id = eventOf(fire);
        if (id.isEmpty()) {
            listener.accept(new Shot(Optional.of(fire), Optional.empty()));
            return;
        }
        Event before = events.remove(id.get());
        boolean wasOvertaken = before != null && before.fire().isEmpty();
        events.put(id.get(), new Event(Optional.of(fire), wasOvertaken, clock.getAsDouble() + longestFlight));
        Optional.ofNullable(before).ifPresent(this::giveUp);
    }

    private void onDetonation(Interaction detonation) {
        Optional<Interaction> fire = eventOf(detonation)
                .map(id -> events.merge(
                        id,
                        new Event(Optional.empty(), true, clock.getAsDouble() + longestFlight),
                        (before, alone) -> new Event(before.fire(), true, before.end())))
                .flatMap(Event::fire);
        listener.accept(new Shot(fire, Optional.of(detonation)));
    }

    private void giveUpOld() {
        while (!events.isEmpty()) {
            Map.Entry<Bytes, Event> oldest = events.entrySet().iterator().next();
            if (oldest.getValue().end() > clock.getAsDouble() && events.size() <= MOST_EVENTS) {
                return;
            }
            giveUp(requireNonNull(events.remove(oldest.getKey())));
        }
    }

    private void giveUp(Event event) {
        if (!event.isTold()) {
            listener.accept(new Shot(event.fire(), Optional.empty()));
        }
    }
}
