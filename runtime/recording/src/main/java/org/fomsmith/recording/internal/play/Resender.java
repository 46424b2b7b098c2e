package org.fomsmith.recording.internal.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.fomsmith.dynamic.internal.classes.Classes;
import org.fomsmith.dynamic.internal.tree.ToJson;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.EventClass;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.support.ParameterValues;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.ValidityTime;
import org.jspecify.annotations.Nullable;

/** Registers, updates and deletes objects and sends interactions, as events tell it to. What the RTI refuses costs only itself. */
public final class Resender {
    private static final int MOST_WARNINGS = 20;

    private final Ambassador ambassador;
    private final Classes<Bytes> classes;
    private final Consumer<String> warnings;
    private final Map<EventClass, Publication<?>> objectClasses = new HashMap<>();
    private final Map<EventClass, InteractionPublication<Interaction>> interactionClasses = new HashMap<>();
    private final Map<Long, ObjectUpdater> objects = new HashMap<>();
    private final Set<String> warned = new HashSet<>();
    private long sent;

    public Resender(Ambassador ambassador, Classes<Bytes> classes, Consumer<String> warnings) {
        this.ambassador = ambassador;
        this.classes = classes;
        this.warnings = warnings;
    }

    @SuppressWarnings("unchecked") // All dynamic interactions are of one Java class.
    public void publish(EventClass type) {
        attempt(type + " is left out", () -> {
            if (type.isObjectClass()) {
                objectClasses.put(type, ambassador.publish(classes.objectClass(type.definition())));
            } else {
                interactionClasses.put(type, ambassador.publish((InteractionClass<Interaction>)
                        classes.interactionClass(type.definition())));
            }
        });
    }

    /** How many events have been sent. */
    public long sent() {
        return sent;
    }

    /** The name under which an object has been registered, if it has. */
    public Optional<String> nameOf(Event.Instance object) {
        return Optional.ofNullable(objects.get(object.id())).map(ObjectUpdater::name);
    }

    /** The time of validity is null where the data hold now. */
    public void send(Event event, Bytes tag, @Nullable ValidityTime validity) {
        if (!objectClasses.containsKey(event.type()) && !interactionClasses.containsKey(event.type())) {
            return;
        }
        boolean hasGone = (tag.size() > 0
                        && attempt("Tags of " + event.type() + " are left out", () -> sendAsIs(event, tag, validity)))
                || attempt(
                        "Messages of " + event.type() + " are left out", () -> sendAsIs(event, Bytes.EMPTY, validity));
        sent += hasGone ? 1 : 0;
    }

    private void sendAsIs(Event event, Bytes tag, @Nullable ValidityTime validity) {
        switch (event.kind()) {
            case DISCOVER -> updaterOf(event);
            case UPDATE -> update(event, tag, validity);
            case REMOVE -> {
                updaterOf(event).delete(tag);
                objects.remove(event.instance().id());
            }
            case INTERACTION -> interact(event, tag, validity);
            case REQUEST -> throw new IllegalStateException("A request is the recorder's own");
        }
    }

    private ObjectUpdater updaterOf(Event event) {
        return objects.computeIfAbsent(event.instance().id(), id -> register(event));
    }

    /** The standard keeps names that start with HLA for the RTI, so it chooses another. */
    private ObjectUpdater register(Event event) {
        Publication<?> publication = Objects.requireNonNull(objectClasses.get(event.type()));
        String name = event.instance().name();
        List<ObjectUpdater> named = new ArrayList<>();
        if (!name.startsWith("HLA")) {
            attempt("Objects of " + event.type() + " get other names", () -> named.add(publication.register(name)));
        }
        return named.isEmpty() ? publication.register() : named.get(0);
    }

    private void update(Event event, Bytes tag, @Nullable ValidityTime validity) {
        ObjectUpdater updater = updaterOf(event);
        List<Attribute<?, ?>> carried = new ArrayList<>();
        updater.tagNextUpdate(tag);
        for (Event.Datum value : event.values()) {
            Attribute<HlaObject, Bytes> attribute = classes.attributes(
                            event.type().definition())
                    .get(value.member().index());
            // The running federation may lack it.
            if (updater.owns(attribute)) {
                updater.put(attribute, value.bytes());
                carried.add(attribute);
            }
        }
        if (validity != null) {
            updater.stampNextUpdate(validity);
        }
        updater.sendNow(carried);
    }

    private void interact(Event event, Bytes tag, @Nullable ValidityTime validity) {
        FomClass type = event.type().definition();
        ParameterValues values = new ParameterValues(classes.interactionClass(type));
        event.values()
                .forEach(value ->
                        values.put(classes.parameters(type).get(value.member().index()), value.bytes()));
        InteractionPublication<Interaction> publication = Objects.requireNonNull(interactionClasses.get(event.type()));
        Interaction interaction = values.toInteraction(classes.interactionClass(type));
        if (validity == null) {
            publication.send(interaction, tag);
        } else {
            publication.send(interaction, tag, validity);
        }
    }

    /** The result is false if the call was refused. Each consequence is told once. */
    private boolean attempt(String consequence, Runnable call) {
        try {
            call.run();
            return true;
        } catch (IllegalArgumentException | IllegalStateException | RtiException e) {
            if (e instanceof RtiException failure
                    && failure.reason() != RtiException.Reason.REFUSED
                    && failure.reason() != RtiException.Reason.UNSUPPORTED) {
                throw e;
            }
            if (warned.size() < MOST_WARNINGS && warned.add(consequence)) {
                warnings.accept(ToJson.printable(consequence + ". " + e.getMessage()));
            }
            return false;
        }
    }
}
