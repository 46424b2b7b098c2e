package org.fomsmith.recording.internal.play;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.fomsmith.dynamic.internal.classes.Classes;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.EventClass;
import org.fomsmith.recording.internal.event.EventTracks;
import org.fomsmith.runtime.internal.onlook.Track;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.value.Bytes;

/** The objects that exist at one moment of a recording, with their values. */
final class Scene {
    private record Standing(Event first, Track track) {}

    private final Classes<Bytes> classes;
    private final Map<Long, Standing> objects = new LinkedHashMap<>();

    Scene(Classes<Bytes> classes) {
        this.classes = classes;
    }

    /** Takes the next event, which holds at some nanoseconds. */
    void apply(Event event, long time) {
        if (event.kind() == Event.Kind.REMOVE) {
            objects.remove(event.instance().id());
        } else if (event.kind() == Event.Kind.DISCOVER || event.kind() == Event.Kind.UPDATE) {
            FomClass type = event.type().definition();
            Track track = objects.computeIfAbsent(
                            event.instance().id(), id -> new Standing(event, new Track(classes.objectClass(type))))
                    .track();
            EventTracks.apply(event, classes, track, time / 1e9);
        }
    }

    /** One update of each object with all its values, and its motion extrapolated to some nanoseconds. */
    List<Event> updatesAt(long time) {
        return objects.values().stream().map(object -> updateAt(object, time)).toList();
    }

    private Event updateAt(Standing object, long time) {
        EventClass type = object.first().type();
        List<Event.Datum> values = new ArrayList<>();
        for (Attribute<HlaObject, Bytes> attribute : classes.attributes(type.definition())) {
            Bytes bytes = object.track().valueAt(attribute, time / 1e9);
            if (bytes != null) {
                values.add(new Event.Datum(type.members().get(attribute.index()), bytes));
            }
        }
        return new Event(
                Event.Kind.UPDATE,
                time,
                type,
                object.first().object(),
                null,
                Bytes.EMPTY,
                OptionalLong.empty(),
                values);
    }
}
