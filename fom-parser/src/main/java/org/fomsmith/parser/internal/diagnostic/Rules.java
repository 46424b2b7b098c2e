package org.fomsmith.parser.internal.diagnostic;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads settings of the form {@code left = right}. */
public final class Rules {
    private Rules() {}

    /** The sides of each rule, in order. One that has not two, or contradicts an earlier one, is reported against the form given. */
    public static Map<String, String> pairs(
            List<String> rules, Location setting, String form, Diagnostics diagnostics) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (String rule : rules) {
            String[] sides = rule.split("=", -1);
            if (sides.length != 2 || sides[0].isBlank() || sides[1].isBlank()) {
                diagnostics.error(Code.BAD_SETTING, setting, "\"" + rule + "\" is no rule. Write " + form + ".");
            } else if (!sides[1].strip().equals(pairs.computeIfAbsent(sides[0].strip(), left -> sides[1].strip()))) {
                diagnostics.error(
                        Code.BAD_SETTING, setting, "There are two rules for " + sides[0].strip() + ". Remove one.");
            }
        }
        return pairs;
    }

    /** The rules that give some pairs. */
    public static List<String> of(Map<String, String> pairs) {
        return pairs.entrySet().stream()
                .map(pair -> pair.getKey() + " = " + pair.getValue())
                .toList();
    }

    /** The sides of those rules that have two, for a reader that leaves the faults to another. */
    public static Map<String, String> wellFormed(List<String> rules) {
        return pairs(rules, Location.whole(""), "", new Diagnostics());
    }
}
