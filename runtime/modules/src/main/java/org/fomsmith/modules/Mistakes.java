package org.fomsmith.modules;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** Collects what is wrong with a set-up, so that all of it is reported together. */
final class Mistakes {
    /** Where something was said. Outside a file, the file is empty. */
    record Origin(String file, int line) {
        static final Origin CODE = new Origin("", 0);
    }

    private record Mistake(Origin origin, String text) {}

    private final Set<Mistake> found = new LinkedHashSet<>();

    void add(Origin origin, String text) {
        found.add(new Mistake(origin, text.replace('\n', ' ')));
    }

    void throwIfAny() {
        if (!found.isEmpty()) {
            throw new SetupException(found.stream()
                    .sorted(Comparator.comparing((Mistake each) -> each.origin().file())
                            .thenComparingInt(each -> each.origin().line()))
                    .map(each -> (each.origin().file().isEmpty()
                                    ? ""
                                    : each.origin().file() + ":" + each.origin().line() + ": ")
                            + each.text())
                    .toList());
        }
    }

    /** A sentence to append, with the candidate that shares most pairs of letters with a name. */
    static String suggestion(String name, Collection<String> candidates) {
        Set<String> wanted = pairsOf(name);
        return candidates.stream()
                .max(Comparator.comparingDouble(candidate -> {
                    Set<String> pairs = pairsOf(candidate);
                    return (double) pairs.stream().filter(wanted::contains).count() / (pairs.size() + wanted.size());
                }))
                .map(nearest -> " Did you mean \"" + nearest + "\"?")
                .orElse("");
    }

    private static Set<String> pairsOf(String name) {
        String padded = " " + name.toLowerCase(Locale.ROOT) + " ";
        return IntStream.range(1, padded.length())
                .mapToObj(i -> padded.substring(i - 1, i + 1))
                .collect(toSet());
    }
}
