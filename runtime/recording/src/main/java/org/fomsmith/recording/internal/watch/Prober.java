package org.fomsmith.recording.internal.watch;

import java.time.Duration;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.EventClass;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.internal.onlook.Onlooker;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.value.Bytes;

/**
 * Asks each object for all the attributes that it has sent, so that an audit can tell whether a late joiner would get them. An object in
 * logical time is not asked: its answer may be steps away, and would change a run that is meant to repeat.
 */
final class Prober {
    private static final Duration PAUSE = Duration.ofSeconds(1);
    private static final int TRIES = 3;

    /** The attributes that have been sent, until the first request. From then on, those that have not been answered. */
    private static final class Probe {
        private final BitSet attributes = new BitSet();
        private int tries;
    }

    private final Ambassador ambassador;
    private final Onlooker onlooker;
    private final Consumer<Event> sink;
    private final IdentityHashMap<HlaObject, Probe> probes = new IdentityHashMap<>();

    Prober(Ambassador ambassador, Onlooker onlooker, Consumer<Event> sink) {
        this.ambassador = ambassador;
        this.onlooker = onlooker;
        this.sink = sink;
    }

    void heard(HlaObject object, Event update) {
        Probe probe = probes.computeIfAbsent(object, first -> {
            askLater(object, update.type(), update.instance());
            return new Probe();
        });
        if (update.timestamp().isPresent()) {
            probe.tries = TRIES;
        } else if (probe.tries == 0) {
            probe.attributes.or(update.members());
        } else {
            probe.attributes.andNot(update.members());
        }
    }

    void forget(HlaObject object) {
        probes.remove(object);
    }

    private void askLater(HlaObject object, EventClass type, Event.Instance instance) {
        ambassador.at(ambassador.exactTime().plus(PAUSE), () -> {
            Probe probe = probes.get(object);
            if (probe != null && probe.tries < TRIES && !probe.attributes.isEmpty()) {
                probe.tries++;
                onlooker.request(object, probe.attributes);
                List<Event.Datum> asked = probe.attributes.stream()
                        .mapToObj(index -> new Event.Datum(type.members().get(index), Bytes.EMPTY))
                        .toList();
                sink.accept(new Event(
                        Event.Kind.REQUEST,
                        ambassador.exactTime().toNanos(),
                        type,
                        instance,
                        null,
                        Bytes.EMPTY,
                        OptionalLong.empty(),
                        asked));
                askLater(object, type, instance);
            }
        });
    }
}
