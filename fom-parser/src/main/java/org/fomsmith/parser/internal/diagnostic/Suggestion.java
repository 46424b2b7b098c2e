package org.fomsmith.parser.internal.diagnostic;

import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds the name that a misspelt one probably stands for. */
public final class Suggestion {
    private static final int LONGEST_COMPARED = 200;

    private Suggestion() {}

    /** A sentence to append to a message, or nothing where there is no candidate. */
    public static String nearest(String name, Collection<String> candidates) {
        String wanted = comparable(name);
        return candidates.stream()
                .map(candidate -> Map.entry(candidate, distance(wanted, comparable(candidate))))
                .min(Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(nearest -> " The nearest name is " + nearest.getKey() + ".")
                .orElse("");
    }

    private static String comparable(String name) {
        return name.substring(0, Math.min(name.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
    }

    /** Edit distance. A name that holds the other, as HLAboolean holds boolean, is nearer than its length suggests. */
    private static int distance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replace = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()] * (to.contains(from) ? 1 : 4);
    }
}
