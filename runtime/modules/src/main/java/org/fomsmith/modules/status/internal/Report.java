package org.fomsmith.modules.status.internal;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.runtime.internal.status.Status;
import org.jspecify.annotations.Nullable;

/** Writes the JSON of the page. */
final class Report {
    static final int MOST_OBJECTS = 2000;

    /** The page lists so many. */
    private static final int MOST_BRIEF_ROWS = 100;

    /** JSON has no NaN and no infinity. */
    private static final JsonSerializer<Double> NUMBERS = (number, type, context) ->
            Double.isFinite(number) ? (JsonElement) new JsonPrimitive(number) : JsonNull.INSTANCE;

    private static final Gson GSON = new GsonBuilder()
            .registerTypeAdapter(Double.class, NUMBERS)
            .registerTypeAdapter(double.class, NUMBERS)
            .registerTypeAdapter(Instant.class, (JsonSerializer<Instant>)
                    (instant, type, context) -> new JsonPrimitive(instant.toString()))
            .create();

    private final ValueTrees trees;
    private final ObjectJson objects;
    private final Search search;

    Report(ValueTrees trees) {
        this.trees = trees;
        this.objects = new ObjectJson(trees);
        this.search = new Search(trees);
    }

    /**
     * The status is null until the federate has ticked.
     *
     * @param age the seconds since it was copied
     */
    String json(State state, @Nullable Status status, double age, History history, Query query) {
        Map<String, @Nullable Object> page = new LinkedHashMap<>();
        page.put("state", state.toString());
        if (status != null) {
            page.put("age", age);
            page.put("federation", status.federation());
            page.put("federate", status.federate());
            page.put("connected", status.connected());
            page.put("peers", status.peers());
            page.put("silentPeers", status.silentPeers());
            page.put("clock", state == State.LIVE ? status.clock() : withoutStall(status.clock()));
            page.put(
                    "classes",
                    status.classes().stream()
                            .map(each -> describe(
                                    each, state == State.LIVE ? history.ratesOf(each.name()) : History.Rates.NONE))
                            .toList());
            page.put("decodeErrors", status.decodeErrors());
            page.put(
                    "problems",
                    status.problems().stream().map(Status.Trouble::message).toList());
            page.put("problemLog", status.problems());
            page.put(
                    "interactions",
                    status.interactions().stream().map(this::describe).toList());
            addObjects(page, status, query);
        }
        page.put("history", history.events());
        return GSON.toJson(page);
    }

    /** Nothing is known of the present of a federate that does not tick. */
    private static Status.Clock withoutStall(Status.Clock clock) {
        return new Status.Clock(clock.policy(), clock.time(), clock.paused(), clock.granted(), clock.requested(), null);
    }

    private void addObjects(Map<String, @Nullable Object> page, Status status, Query query) {
        List<Status.Known> found = search.in(status.objects(), query.words());
        List<Map<String, Object>> described = new ArrayList<>();
        found.stream()
                .limit(MOST_OBJECTS)
                .forEach(each -> described.add(
                        query.isBrief() && described.size() >= MOST_BRIEF_ROWS
                                ? objects.brief(each)
                                : objects.withAttributes(each, query.isBrief())));
        page.put("objectCount", status.objectCount());
        page.put("timedOutCount", status.timedOutCount());
        page.put("foundCount", query.words().isEmpty() ? status.objectCount() : found.size());
        page.put("objects", described);
        status.objects().stream()
                .filter(each -> each.snapshot().name().equals(query.selected()))
                .findFirst()
                .ifPresent(each -> page.put("selected", objects.whole(each)));
    }

    private static Map<String, Object> describe(Status.Declared type, History.Rates rates) {
        return Map.of(
                "name",
                type.name(),
                "published",
                type.published(),
                "subscribed",
                type.subscribed(),
                "total",
                type.traffic(),
                "perSecond",
                rates);
    }

    private Map<String, @Nullable Object> describe(Status.Passed passed) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("number", passed.number());
        json.put("at", passed.at());
        json.put("time", passed.time());
        json.put("class", passed.interaction().interactionClass().toString());
        json.put("own", passed.own());
        json.put("sender", passed.sender());
        json.put("tree", trees.of(passed.interaction()));
        return json;
    }
}
