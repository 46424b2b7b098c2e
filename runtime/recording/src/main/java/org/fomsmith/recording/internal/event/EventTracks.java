package org.fomsmith.recording.internal.event;

import java.util.List;
import org.fomsmith.dynamic.internal.classes.Classes;
import org.fomsmith.runtime.internal.onlook.Track;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.value.Bytes;

/** Feeds events to the tracks of their objects. */
public final class EventTracks {
    private EventTracks() {}

    /** The update's values hold at a time in seconds. */
    public static void apply(Event update, Classes<Bytes> classes, Track track, double time) {
        List<Attribute<HlaObject, Bytes>> attributes =
                classes.attributes(update.type().definition());
        update.values().forEach(value -> track.put(attributes.get(value.member().index()), value.bytes()));
        track.endUpdate(time);
    }
}
