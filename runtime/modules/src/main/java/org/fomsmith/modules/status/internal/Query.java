package org.fomsmith.modules.status.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a request for the status asks for.
 *
 * @param words those that an object must all have, in lower case
 * @param selected the name of the object to describe whole, if any
 * @param isBrief whether only the first few objects need their attributes
 */
public record Query(List<String> words, @Nullable String selected, boolean isBrief) {
    public static Query of(URI uri) {
        Map<String, String> parameters = new HashMap<>();
        for (String pair : Objects.requireNonNullElse(uri.getRawQuery(), "").split("&", -1)) {
            String[] parts = pair.split("=", 2);
            parameters.put(parts[0], parts.length < 2 ? "" : URLDecoder.decode(parts[1], UTF_8));
        }
        List<String> words = Stream.of(parameters
                        .getOrDefault("search", "")
                        .toLowerCase(Locale.ROOT)
                        .split("\\s+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
        return new Query(words, parameters.get("select"), parameters.containsKey("brief"));
    }

    boolean needsAllObjects() {
        return !words.isEmpty() || selected != null;
    }
}
