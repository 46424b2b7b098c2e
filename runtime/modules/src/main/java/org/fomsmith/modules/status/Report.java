package org.fomsmith.modules.status;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.util.LinkedHashMap;
import java.util.Map;
import org.fomsmith.runtime.internal.status.Status;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Moving;
import org.jspecify.annotations.Nullable;

/** Writes the JSON of the page. */
final class Report {
    private static final int LONGEST_VALUE = 1000;

    /** JSON has no NaN and no infinity. */
    private static final JsonSerializer<Double> NUMBERS = (number, type, context) ->
            Double.isFinite(number) ? (JsonElement) new JsonPrimitive(number) : JsonNull.INSTANCE;

    private static final Gson GSON = new GsonBuilder()
            .registerTypeAdapter(Double.class, NUMBERS)
            .registerTypeAdapter(double.class, NUMBERS)
            .create();

    private Report() {}

    /** The status is null until the federate has ticked. */
    static String json(String state, @Nullable Status status, History history) {
        Map<String, @Nullable Object> page = new LinkedHashMap<>();
        page.put("state", state);
        if (status != null) {
            page.put("federation", status.federation());
            page.put("federate", status.federate());
            page.put("connected", status.connected());
            page.put("peers", status.peers());
            page.put("clock", status.clock());
            page.put(
                    "classes",
                    status.classes().stream()
                            .map(each -> Map.of(
                                    "name",
                                    each.name(),
                                    "published",
                                    each.published(),
                                    "subscribed",
                                    each.subscribed(),
                                    "total",
                                    each.traffic(),
                                    "perSecond",
                                    history.ratesOf(each.name())))
                            .toList());
            page.put("decodeErrors", status.decodeErrors());
            page.put("problems", status.problems());
            page.put("objectCount", status.objectCount());
            page.put("timedOutCount", status.timedOutCount());
            page.put("objects", status.objects().stream().map(Report::describe).toList());
        }
        page.put("history", history.events);
        return GSON.toJson(page);
    }

    private static Map<String, Object> describe(Status.Known known) {
        HlaObject object = known.snapshot();
        Map<String, String> attributes = new LinkedHashMap<>();
        object.objectClass().members().stream()
                .filter(object::contains)
                .forEach(attribute ->
                        attributes.put(attribute.name(), shortened(String.valueOf((Object) object.value(attribute)))));
        Map<String, Object> described = new LinkedHashMap<>(Map.of(
                "name",
                object.name(),
                "class",
                object.objectClass().toString(),
                "own",
                known.own(),
                "timedOut",
                object.isTimedOut(),
                "attributes",
                attributes));
        if (object instanceof Moving moving) {
            moving.motion()
                    .ifPresent(motion ->
                            described.putAll(Map.of("position", motion.position(), "velocity", motion.velocity())));
        }
        return described;
    }

    private static String shortened(String text) {
        return text.length() <= LONGEST_VALUE ? text : text.substring(0, LONGEST_VALUE) + "...";
    }
}
