package org.fomsmith.recording.internal.print;

import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HexFormat;
import org.fomsmith.dynamic.internal.tree.ToJson;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.Origin;
import org.fomsmith.runtime.codec.DecodeException;
import org.fomsmith.runtime.value.Bytes;

/** Writes each message as one JSON object, with its values under the FOM's own names. */
public record JsonLines(Origin origin) {
    public String line(Event event) {
        JsonObject json = new JsonObject();
        json.addProperty("time", seconds(event.arrival()));
        json.addProperty("utc", origin.utcOf(event).toString());
        json.addProperty("event", event.kind().word());
        json.addProperty("class", event.type().name());
        if (event.object() != null) {
            json.addProperty("object", event.instance().name());
        }
        if (event.sender() != null) {
            json.addProperty("sender", event.sender());
        }
        event.timestamp().ifPresent(nanos -> json.addProperty("timestamp", seconds(nanos)));
        if (event.tag().size() > 0) {
            json.addProperty("tag", hex(event.tag()));
        }
        if (event.kind() == Event.Kind.UPDATE || event.kind() == Event.Kind.INTERACTION) {
            addValues(event, json);
        }
        return ToJson.text(json);
    }

    private void addValues(Event event, JsonObject json) {
        JsonObject values = new JsonObject();
        JsonObject undecodable = new JsonObject();
        for (Event.Datum value : event.values()) {
            try {
                values.add(
                        value.member().name(),
                        ToJson.of(origin.trees(), value.member().type(), value.tree()));
            } catch (DecodeException e) {
                JsonObject fault = new JsonObject();
                fault.addProperty("bytes", hex(value.bytes()));
                fault.addProperty("error", e.getMessage());
                undecodable.add(value.member().name(), fault);
            }
        }
        json.add("values", values);
        if (!undecodable.isEmpty()) {
            json.add("undecodable", undecodable);
        }
    }

    /** Exact, and never a whole number, so that a reader always takes it as floating-point. */
    static BigDecimal seconds(long nanos) {
        BigDecimal exact = BigDecimal.valueOf(nanos, 9).stripTrailingZeros();
        return exact.setScale(Math.max(1, exact.scale()), RoundingMode.UNNECESSARY);
    }

    static String hex(Bytes bytes) {
        return HexFormat.of().formatHex(bytes.toArray());
    }
}
