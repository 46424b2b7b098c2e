package org.fomsmith.recording.internal.print;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fomsmith.dynamic.internal.tree.ToJson;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.EventClass;
import org.fomsmith.recording.internal.event.Origin;
import org.fomsmith.runtime.codec.DecodeException;
import org.jspecify.annotations.Nullable;

/** Writes the messages of one class and its subclasses as rows, with that class's members. A cell that a message does not carry is empty. */
public final class CsvTable {
    private static final List<String> FIXED =
            List.of("time", "utc", "event", "class", "object", "sender", "timestamp", "tag", "undecodable");

    /** Where a spreadsheet would start a formula: at the start of a cell, which in many languages is also after a semicolon. */
    private static final Pattern FORMULA =
            Pattern.compile("(?:^|(?<=;))(?=[\\s\\p{Z}\"]*+[=+\\-@\\uFF1D\\uFF0B\\uFF0D\\uFF20])");

    private final Origin origin;
    private final List<Columns> members;

    public CsvTable(Origin origin, EventClass type) {
        this.origin = origin;
        this.members = type.members().stream()
                .map(each -> new Columns(origin.trees(), each.name(), each.type()))
                .toList();
    }

    public String header() {
        return Stream.concat(FIXED.stream(), members.stream().flatMap(each -> each.names().stream()))
                .map(CsvTable::text)
                .collect(Collectors.joining(","));
    }

    public String row(Event event) {
        Map<Integer, Map<String, JsonElement>> values = new HashMap<>();
        List<String> undecodable = new ArrayList<>();
        for (Event.Datum value : event.values()) {
            int index = value.member().index();
            try {
                if (index < members.size()) {
                    values.put(index, members.get(index).cells(value.tree()));
                }
            } catch (DecodeException e) {
                undecodable.add(value.member().name() + "=" + JsonLines.hex(value.bytes()));
            }
        }
        List<String> cells = new ArrayList<>(List.of(
                JsonLines.seconds(event.arrival()).toPlainString(),
                origin.utcOf(event).toString(),
                event.kind().word(),
                text(event.type().toString()),
                event.object() == null ? "" : text(event.instance().name()),
                event.sender() == null ? "" : text(event.sender()),
                event.timestamp().isEmpty()
                        ? ""
                        : JsonLines.seconds(event.timestamp().getAsLong()).toPlainString(),
                event.tag().size() == 0 ? "" : "0x" + JsonLines.hex(event.tag()),
                undecodable.isEmpty() ? "" : text(String.join(" ", undecodable))));
        for (int index = 0; index < members.size(); index++) {
            Map<String, JsonElement> carried = values.getOrDefault(index, Map.of());
            members.get(index).names().forEach(column -> cells.add(cell(carried.get(column))));
        }
        return String.join(",", cells);
    }

    private static String cell(@Nullable JsonElement json) {
        if (json instanceof JsonPrimitive value) {
            return value.isString() ? text(value.getAsString()) : value.toString();
        }
        return json == null ? "" : text(ToJson.text(json));
    }

    /** An apostrophe keeps a spreadsheet from taking text for a formula. */
    private static String text(String text) {
        String safe = FORMULA.matcher(ToJson.printable(text)).replaceAll("'");
        return safe.isEmpty() || safe.chars().anyMatch(each -> ",;\" ".indexOf(each) >= 0)
                ? "\"" + safe.replace("\"", "\"\"") + "\""
                : safe;
    }
}
