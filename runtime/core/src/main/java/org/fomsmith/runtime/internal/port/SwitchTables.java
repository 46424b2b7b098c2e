package org.fomsmith.runtime.internal.port;

import static java.util.stream.Collectors.joining;

import java.net.URL;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Gives generated modules the switch table that an RTI accepts. A new federation needs one, and a joiner's must equal the federation's,
 * which it cannot know. So the creator hands over exactly one, and a joiner none.
 */
public final class SwitchTables {
    private static final Pattern TABLE = Pattern.compile("<switches>.*?</switches>", Pattern.DOTALL);

    /** The schema has the table before the first of these. */
    private static final Pattern AFTER_TABLE = Pattern.compile("<(updateRates|dataTypes|notes|/objectModel)>");

    private static final String ALL_OFF = Stream.of(
                    "autoProvide",
                    "conveyRegionDesignatorSets",
                    "conveyProducingFederate",
                    "attributeScopeAdvisory",
                    "attributeRelevanceAdvisory",
                    "objectClassRelevanceAdvisory",
                    "interactionRelevanceAdvisory",
                    "serviceReporting",
                    "exceptionReporting",
                    "delaySubscriptionEvaluation")
            .map(name -> "<" + name + " isEnabled=\"false\"/>")
            .collect(joining("", "<switches>", "</switches>"));

    private SwitchTables() {}

    public static List<HandedModule> forJoining(List<URL> modules) {
        return modules.stream()
                .map(HandedModule::read)
                .map(SwitchTables::withoutTable)
                .toList();
    }

    public static List<HandedModule> forCreating(List<URL> modules) {
        List<HandedModule> read = modules.stream().map(HandedModule::read).toList();
        List<HandedModule> generated =
                read.stream().filter(HandedModule::isGenerated).toList();
        boolean userHasTable = read.stream()
                .anyMatch(module -> !module.isGenerated() && module.text().contains("switches>"));
        if (generated.isEmpty() || userHasTable) {
            return read.stream().map(SwitchTables::withoutTable).toList();
        }
        // Release 1.0 gave a table that is all off to a FOM that had none, so any other table comes first.
        String table = generated.stream()
                .flatMap(module -> TABLE.matcher(module.text()).results())
                .map(MatchResult::group)
                .min(Comparator.comparing(each -> !each.contains("\"true\"")))
                .orElse(ALL_OFF);
        return read.stream()
                .map(module ->
                        module.equals(generated.get(0)) ? withTable(withoutTable(module), table) : withoutTable(module))
                .toList();
    }

    private static HandedModule withoutTable(HandedModule module) {
        return module.isGenerated()
                ? module.withText(TABLE.matcher(module.text()).replaceAll(""))
                : module;
    }

    private static HandedModule withTable(HandedModule module, String table) {
        return module.withText(AFTER_TABLE.matcher(module.text()).replaceFirst(Matcher.quoteReplacement(table) + "$0"));
    }
}
