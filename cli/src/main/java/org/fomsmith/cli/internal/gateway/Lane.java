package org.fomsmith.cli.internal.gateway;

import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.play.Resender;
import org.fomsmith.recording.internal.play.Restamper;
import org.fomsmith.recording.internal.watch.Tap;
import org.fomsmith.runtime.codec.DecodeException;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.ValidityTime;
import org.jspecify.annotations.Nullable;

/** One direction of a gateway. */
final class Lane {
    /** An entity is passed on once it has these. DIS would make up an identifier for it. */
    private static final Set<String> NEEDED = Set.of("EntityIdentifier", "EntityType", "Spatial");

    private final Tap from;
    private final Resender to;
    private final Aliases aliases;
    private final Aliases back;
    private final Restamper restamper = new Restamper();
    private final Map<Long, Map<String, Event.Datum>> incomplete = new HashMap<>();

    Lane(Tap from, Resender to, Aliases aliases, Aliases back) {
        this.from = from;
        this.to = to;
        this.aliases = aliases;
        this.back = back;
    }

    long passed() {
        return to.sent();
    }

    void pass(Event event) {
        switch (event.kind()) {
            case DISCOVER -> incomplete.put(event.instance().id(), new LinkedHashMap<>());
            case UPDATE -> update(event);
            case REMOVE -> {
                if (incomplete.remove(event.instance().id()) == null) {
                    send(event, event.values());
                    aliases.remove(event.instance().name());
                }
            }
            case INTERACTION ->
                send(
                        event,
                        event.values().stream()
                                .filter(Lane::isWhole)
                                .map(each -> aliases.translate(each, back))
                                .toList());
            case REQUEST -> {}
        }
    }

    /** The tap has reported a value that is not. */
    private static boolean isWhole(Event.Datum value) {
        try {
            value.tree();
            return true;
        } catch (DecodeException e) {
            return false;
        }
    }

    private void update(Event event) {
        List<Event.Datum> values = event.values().stream().filter(Lane::isWhole).toList();
        Map<String, Event.Datum> gathered = incomplete.get(event.instance().id());
        if (gathered == null) {
            send(event, values);
            return;
        }
        values.forEach(value -> gathered.put(value.member().name(), value));
        if (gathered.keySet().containsAll(NEEDED)) {
            incomplete.remove(event.instance().id());
            send(event, List.copyOf(gathered.values()));
            to.nameOf(event.instance())
                    .ifPresent(alias -> aliases.add(event.instance().name(), alias));
        }
    }

    private void send(Event event, List<Event.Datum> values) {
        to.send(
                new Event(
                        event.kind(),
                        event.arrival(),
                        event.type(),
                        event.object(),
                        event.sender(),
                        event.tag(),
                        event.timestamp(),
                        values),
                Bytes.EMPTY,
                validityOf(event));
    }

    /** Receivers see one sender where there are many, so the times of all their clocks are put on the gateway's. */
    private @Nullable ValidityTime validityOf(Event event) {
        ValidityTime stated = from.origin().tagOf(event).validity();
        Instant arrival = from.origin().utcOf(event);
        return stated == null || stated.isAbsolute()
                ? stated
                : ValidityTime.relative(arrival.minus(restamper.delayOf(event.sender(), stated.instant(), arrival)));
    }
}
