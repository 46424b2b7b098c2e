package org.fomsmith.parser.internal.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.xml.Element;

/** The one switch table of a set of modules. IEEE 1516-2010 wants it whole, and the same wherever it stands. */
final class SwitchTable {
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
            boolean on = rows(tables, name)
                    .anyMatch(row -> row.attributes()
                            .getOrDefault("isEnabled", row.text())
                            .matches("(?i)true|1|enabled"));
            rows.add(new Element(name, Map.of("isEnabled", String.valueOf(on)), "", List.of(), at));
        }
        return Optional.of(Element.parent("switches", rows, at));
    }

    private static Stream<Element> rows(List<Element> tables, String name) {
        return tables.stream().flatMap(table -> table.children(name).stream());
    }
}
