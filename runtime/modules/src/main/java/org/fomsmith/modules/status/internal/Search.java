package org.fomsmith.modules.status.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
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
                        .filter(each -> hasAll(
                                textOf(each, before.getOrDefault(each.snapshot().name(), Map.of())), words))
                        .toList();
    }

    private static boolean hasAll(String text, List<String> words) {
        return words.stream()
                .allMatch(word -> text.contains(word)
                        || (word.contains("=") && text.lines().anyMatch(line -> hasPair(line, word))));
    }

    /** Each side of the word's equals sign is a part of that side of the line. */
    private static boolean hasPair(String line, String word) {
        String[] have = line.split("=", 2);
        String[] wanted = word.split("=", 2);
        return have.length == 2 && have[0].contains(wanted[0]) && have[1].contains(wanted[1]);
    }

    private String textOf(Status.Known known, Map<Attribute<?, ?>, Text> before) {
        HlaObject object = known.snapshot();
        Map<Attribute<?, ?>, Text> now = new HashMap<>();
        texts.put(object.name(), now);
        StringJoiner all = new StringJoiner("\n")
                .add(object.name())
                .add(object.objectClass().toString())
                .add(object.isTimedOut() ? "timed out" : known.lacking().isEmpty() ? "live" : "held back");
        known.owners().forEach(all::add);
        for (Attribute<?, ?> attribute : object.objectClass().members()) {
            if (object.contains(attribute)) {
                Object value = object.value(attribute);
                Text last = before.get(attribute);
                Text text = last != null && last.value().equals(value)
                        ? last
                        : new Text(value, trees.of(object, attribute).lines().collect(Collectors.joining("\n")));
                now.put(attribute, text);
                all.add(text.text());
            }
        }
        return all.toString().toLowerCase(Locale.ROOT);
    }
}
