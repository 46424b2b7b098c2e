package org.fomsmith.modules.status.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.fomsmith.runtime.codec.Codecs;
import org.fomsmith.runtime.internal.status.Status;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Rotation;

/** Describes objects for the page's JSON. */
record ObjectJson(ValueTrees trees) {
    private static final int LONGEST_VALUE = 1000;

    /** Its name, state and motion. */
    Map<String, Object> brief(Status.Known known) {
        HlaObject object = known.snapshot();
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", object.name());
        json.put("class", object.objectClass().toString());
        json.put("own", known.own());
        json.put("timedOut", object.isTimedOut());
        json.put("owners", known.owners());
        json.put("heldBackFor", known.lacking());
        motionOf(object).ifPresent(motion -> {
            json.put("position", motion.position());
            json.put("velocity", motion.velocity());
            if (known.hasOrientation()) {
                Rotation orientation = motion.orientation();
                json.put(
                        "orientation",
                        Map.of("psi", orientation.psi(), "theta", orientation.theta(), "phi", orientation.phi()));
            }
        });
        return json;
    }

    /** Also its attributes, as text. Raw bytes would say little, and are decoded. */
    Map<String, Object> withAttributes(Status.Known known, boolean decodesAll) {
        HlaObject object = known.snapshot();
        Map<String, String> attributes = new LinkedHashMap<>();
        for (Attribute<?, ?> attribute : object.objectClass().members()) {
            if (object.contains(attribute)) {
                Object value = object.value(attribute);
                String text = decodesAll || attribute.codec().equals(Codecs.RAW)
                        ? trees.of(object, attribute).text()
                        : value.toString();
                attributes.put(
                        attribute.name(),
                        text.length() <= LONGEST_VALUE ? text : text.substring(0, LONGEST_VALUE) + "...");
            }
        }
        Map<String, Object> json = brief(known);
        json.put("attributes", attributes);
        return json;
    }

    /** Also its attributes as trees, and its place on the Earth. */
    Map<String, Object> whole(Status.Known known) {
        Map<String, Object> json = brief(known);
        json.put("tree", trees.of(known.snapshot()));
        motionOf(known.snapshot())
                .map(Motion::position)
                .flatMap(Places::of)
                .ifPresent(place -> json.put("place", Places.inWords(place)));
        return json;
    }

    private static Optional<Motion> motionOf(HlaObject object) {
        return object instanceof Moving moving ? moving.motion() : Optional.empty();
    }
}
