package org.fomsmith.recording.internal.print;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.fomsmith.dynamic.internal.tree.ToJson;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.Origin;
import org.fomsmith.runtime.codec.DecodeException;
import org.fomsmith.runtime.value.Bytes;

/** Writes each message as one line for a person. Long values are cut short. */
public record ReadableLines(Origin origin) {
    private static final int LONGEST_VALUE = 400;

    public String line(Event event) {
        StringBuilder line = new StringBuilder(String.format(
                Locale.ROOT, "%9.3f %-11s %s", event.seconds(), event.kind().word(), event.type()));
        if (event.object() != null) {
            line.append(" \"").append(event.instance().name()).append('"');
        }
        if (event.sender() != null) {
            line.append(" from \"").append(event.sender()).append('"');
        }
        event.timestamp()
                .ifPresent(nanos ->
                        line.append(" at ").append(JsonLines.seconds(nanos).toPlainString()));
        Bytes tag = origin.tagOf(event).userTag();
        if (tag.size() > 0) {
            line.append(" tag ").append(shortened(tagText(tag)));
        }
        event.values()
                .forEach(value -> line.append("  ")
                        .append(value.member().name())
                        .append('=')
                        .append(text(value)));
        return ToJson.printable(line.toString());
    }

    private static String tagText(Bytes tag) {
        String text = new String(tag.toArray(), StandardCharsets.ISO_8859_1);
        return text.matches("[ -~]*\0?") ? "\"" + text.replace("\0", "") + "\"" : JsonLines.hex(tag);
    }

    private String text(Event.Datum value) {
        try {
            return shortened(
                    ToJson.text(ToJson.readable(origin.trees(), value.member().type(), value.tree())));
        } catch (DecodeException e) {
            return "<undecodable " + shortened(JsonLines.hex(value.bytes())) + ": " + e.getMessage() + ">";
        }
    }

    private static String shortened(String text) {
        return text.length() <= LONGEST_VALUE ? text : text.substring(0, LONGEST_VALUE) + "...";
    }
}
