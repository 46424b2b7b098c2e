package org.fomsmith.recording.internal.watch;

import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.fomsmith.dynamic.internal.classes.Classes;
import org.fomsmith.recording.internal.event.Catalog;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.EventClass;
import org.fomsmith.recording.internal.event.Origin;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Liveness;
import org.fomsmith.runtime.Message;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.codec.DecodeException;
import org.fomsmith.runtime.internal.access.Internals;
import org.fomsmith.runtime.internal.onlook.Onlooker;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.Parameter;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** A federate that only listens. It brings no module, publishes nothing, and holds nobody's time. */
public final class Tap {
    /** What it asks the owners of objects for. */
    public enum Asking {
        NOTHING,
        /** The values that it lacks, as any late joiner does. */
        MISSING,
        /** Also each object once for all that it has sent, to see whether it answers. */
        EACH_ONCE,
        /** Also silent objects, as a viewer does. It then reckons their motion, and reports bad bytes as problems. */
        AS_VIEWER
    }

    /** A new object mostly gets its values unasked, and all subscribers would hear a needless answer. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final Classes<Bytes> classes;
    private final Asking asking;
    private final Ambassador ambassador;
    private final Onlooker onlooker;
    private final Origin origin;
    private final IdentityHashMap<HlaObject, Event.Instance> objects = new IdentityHashMap<>();
    private long lastId;

    /** The joiner finishes the settings and joins. A unit of time of zero stands for floating-point time. */
    public Tap(Catalog catalog, Asking asking, Duration timeUnit, Function<AmbassadorBuilder, Ambassador> joiner) {
        this.classes = Classes.raw(catalog.fom(), asking == Asking.AS_VIEWER);
        this.asking = asking;
        TimePolicy clock = TimePolicy.wallClock();
        this.ambassador = joiner.apply(Ambassador.builder(classes.fom())
                .fomModules(List.of())
                .timePolicy(timeUnit.isZero() ? clock : clock.withIntegerTime(timeUnit))
                .liveness(
                        switch (asking) {
                            case NOTHING -> Liveness.OFF;
                            case MISSING, EACH_ONCE ->
                                Liveness.DEFAULT.withoutTimeout().withRequests(PATIENCE);
                            case AS_VIEWER -> Liveness.DEFAULT;
                        }));
        this.onlooker = Internals.of(ambassador, Onlooker.class);
        // Only a tick reads both clocks, and joining may have taken seconds.
        ambassador.tick();
        this.origin = new Origin(
                catalog,
                onlooker.federation(),
                onlooker.utc().minus(ambassador.exactTime()),
                timeUnit,
                onlooker.carriesBinaryTags());
    }

    public Ambassador ambassador() {
        return ambassador;
    }

    /** The only ones that its Ambassador takes. */
    public Classes<Bytes> classes() {
        return classes;
    }

    public Origin origin() {
        return origin;
    }

    /** The nanoseconds since the start, as of the last tick. */
    public long now() {
        return ambassador.exactTime().toNanos();
    }

    /** Subscribes to those of some classes that the federation has. Their events go to the sink, in this call's tick and all later ones. */
    public void start(Set<EventClass> watched, Consumer<Event> sink) {
        onlooker.receiveTimestamps();
        Prober prober = new Prober(ambassador, onlooker, sink);
        for (EventClass type : watched) {
            if (type.isObjectClass()) {
                watchObjects(type, sink, prober);
            } else {
                watchInteractions(type, sink);
            }
        }
        ambassador.tick();
    }

    /** The subscriptions to its superclasses hear of an object too, so each takes only its own class. */
    private void watchObjects(EventClass type, Consumer<Event> sink, Prober prober) {
        ObjectClass<?, ?> own = classes.objectClass(type.definition());
        List<Attribute<HlaObject, Bytes>> attributes = classes.attributes(type.definition());
        Subscription<?> subscription = ambassador.subscribeIfDefined(own);
        subscription.onDiscover(object -> {
            if (object.objectClass().equals(own)) {
                objects.put(object, new Event.Instance(++lastId, object.name()));
                sink.accept(event(Event.Kind.DISCOVER, type, objects.get(object), List.of()));
            }
        });
        subscription.onUpdate((object, carried) -> {
            if (object.objectClass().equals(own)) {
                List<Event.Datum> values = carried.stream()
                        .map(each -> attributes.get(each.index()))
                        .map(each -> datum(type, each, object.value(each), object))
                        .toList();
                Event update = event(Event.Kind.UPDATE, type, objects.get(object), values);
                sink.accept(update);
                if (asking == Asking.EACH_ONCE) {
                    prober.heard(object, update);
                }
            }
        });
        subscription.onRemove(object -> {
            if (object.objectClass().equals(own)) {
                prober.forget(object);
                sink.accept(event(Event.Kind.REMOVE, type, objects.remove(object), List.of()));
            }
        });
    }

    private void watchInteractions(EventClass type, Consumer<Event> sink) {
        InteractionClass<?> own = classes.interactionClass(type.definition());
        List<Parameter<Interaction, Bytes>> parameters = classes.parameters(type.definition());
        ambassador.subscribeIfDefined(own, interaction -> {
            if (interaction.interactionClass().equals(own)) {
                List<Event.Datum> values = parameters.stream()
                        .filter(interaction::contains)
                        .map(each -> datum(type, each, interaction.value(each), null))
                        .toList();
                sink.accept(event(Event.Kind.INTERACTION, type, null, values));
            }
        });
    }

    private Event.Datum datum(EventClass type, Member<?> member, Bytes bytes, @Nullable HlaObject object) {
        Event.Datum datum = new Event.Datum(type.members().get(member.index()), bytes);
        if (asking == Asking.AS_VIEWER) {
            try {
                datum.tree();
            } catch (DecodeException e) {
                onlooker.reportUndecodable(member, object, e);
            }
        }
        return datum;
    }

    private Event event(Event.Kind kind, EventClass type, Event.@Nullable Instance object, List<Event.Datum> values) {
        Message message = ambassador.currentMessage();
        OptionalLong timestamp = message.exactTimestamp()
                .map(time -> OptionalLong.of(time.toNanos()))
                .orElse(OptionalLong.empty());
        return new Event(kind, now(), type, object, message.sender().orElse(null), message.rawTag(), timestamp, values);
    }
}
