package org.fomsmith.parser.internal.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.module.FomModule;
import org.fomsmith.parser.internal.xml.Element;

/** The one switch table of a set of modules. IEEE 1516-2010 wants it whole, and the same wherever it stands. */
public final class SwitchTable {
    private SwitchTable() {}

    /** A switch is on if any module has it on, and the first resign action counts. It is empty where no module has a table. */
    static Optional<Element> of(List<Element> documents) {
        List<Element> tables = documents.stream()
                .flatMap(document -> document.children("switches").stream())
                .toList();
        if (tables.isEmpty()) {
            return Optional.empty();
        }
        Location at = tables.get(0).location();
        List<Element> rows =
                new ArrayList<>(rows(tables, "automaticResignAction").limit(1).toList());
        for (String name : Schema.SWITCHES) {
            boolean on = rows(tables, name).anyMatch(SwitchTable::isOn);
            rows.add(new Element(name, Map.of("isEnabled", String.valueOf(on)), "", List.of(), at));
        }
        return Optional.of(Element.parent("switches", rows, at));
    }

    /** A library's table is packed already. Warns of each switch that the FOM's own modules would have turned on. */
    public static void checkAgainst(List<FomModule> libraries, List<FomModule> modules, Diagnostics diagnostics) {
        List<Element> fixed = tablesOf(libraries);
        for (String name : fixed.isEmpty() ? List.<String>of() : Schema.SWITCHES) {
            if (rows(fixed, name).noneMatch(SwitchTable::isOn)) {
                rows(tablesOf(modules), name)
                        .filter(SwitchTable::isOn)
                        .forEach(row -> diagnostics.warning(
                                Code.CHANGES_LIBRARY,
                                row.location(),
                                "The switch " + name + " stays off, as in the library's table at "
                                        + fixed.get(0).location() + ". Turn it on there, or off here."));
            }
        }
    }

    private static List<Element> tablesOf(List<FomModule> modules) {
        return modules.stream()
                .flatMap(module -> module.document().children("switches").stream())
                .toList();
    }

    private static boolean isOn(Element row) {
        return row.attributes().getOrDefault("isEnabled", row.text()).matches("(?i)true|1|enabled");
    }

    private static Stream<Element> rows(List<Element> tables, String name) {
        return tables.stream().flatMap(table -> table.children(name).stream());
    }
}
