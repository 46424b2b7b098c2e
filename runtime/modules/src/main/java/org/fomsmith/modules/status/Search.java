package org.fomsmith.modules.status;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.fomsmith.runtime.internal.status.Status;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;

/** Finds the objects that have some words in their name, class, owners, state or values. */
final class Search {
    private record Text(Object value, String text) {}

    private final ValueTrees trees;

    /** Most values have not changed since the last search, and their text is costly. */
    private Map<String, Map<Attribute<?, ?>, Text>> texts = new HashMap<>();

    Search(ValueTrees trees) {
        this.trees = trees;
    }

    List<Status.Known> in(List<Status.Known> objects, List<String> words) {
        Map<String, Map<Attribute<?, ?>, Text>> before = texts;
        texts = new HashMap<>();
        return words.isEmpty()
                ? objects
                : objects.stream()
                        .filter(each -> words.stream()
                                .allMatch(textOf(
                                        each,
                                        before.getOrDefault(each.snapshot().name(), Map.of()))::contains))
                        .toList();
    }

    private String textOf(Status.Known known, Map<Attribute<?, ?>, Text> before) {
        HlaObject object = known.snapshot();
        Map<Attribute<?, ?>, Text> now = new HashMap<>();
        texts.put(object.name(), now);
        StringJoiner all = new StringJoiner("\n")
                .add(object.name())
                .add(object.objectClass().toString())
                .add(object.isTimedOut() ? "timed out" : known.lacking().isEmpty() ? "" : "held back");
        known.owners().forEach(all::add);
        for (Attribute<?, ?> attribute : object.objectClass().members()) {
            if (object.contains(attribute)) {
                Object value = object.value(attribute);
                Text last = before.get(attribute);
                Text text = last != null && last.value().equals(value)
                        ? last
                        : new Text(value, trees.of(object, attribute).text());
                now.put(attribute, text);
                all.add(attribute.name() + "=" + text.text());
            }
        }
        return all.toString().toLowerCase(Locale.ROOT);
    }
}
