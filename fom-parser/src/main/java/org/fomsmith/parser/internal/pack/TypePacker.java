package org.fomsmith.parser.internal.pack;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.module.StandardTypes;
import org.fomsmith.parser.internal.module.Text;
import org.fomsmith.parser.internal.xml.Element;

/** Writes a module's data types. IEEE 1516-2010 has no extension of types, so each module that has one gets the whole of it. */
final class TypePacker {
    private final Set<String> builtIn = StandardTypes.all().keySet();
    private final Map<String, Element> whole = new HashMap<>();

    TypePacker(List<Element> documents) {
        documents.stream()
                .flatMap(TypePacker::rows)
                .sorted(Comparator.comparing(TypePacker::isExtension))
                .forEach(row -> whole.merge(row.childText("name"), row, TypePacker::combine));
    }

    private static Stream<Element> rows(Element document) {
        return document.rows("dataTypes")
                .filter(row ->
                        row.name().endsWith("Data") && !row.childText("name").isEmpty());
    }

    /** An extension's parts come after the definition's, as in the model. A variant's range of enumerators depends on that order. */
    private static boolean isExtension(Element row) {
        List<String> essential = switch (row.name()) {
            case "enumeratedData" -> List.of("representation");
            case "variantRecordData" -> List.of("dataType", "encoding");
            default -> List.of();
        };
        return essential.stream().anyMatch(name -> new Text(row.childText(name), row.location()).isAbsent());
    }

    private static Element combine(Element first, Element next) {
        List<Element> content = new ArrayList<>(first.children());
        Set<String> present = content.stream().map(TypePacker::key).collect(Collectors.toSet());
        next.children().stream().filter(child -> !present.contains(key(child))).forEach(content::add);
        return first.withChildren(content);
    }

    /** What makes two children of a type the same one. */
    private static String key(Element child) {
        return switch (child.name()) {
            case "enumerator" -> "enumerator " + child.childText("name");
            case "alternative" -> "alternative " + child.childText("enumerator").replace(" ", "");
            default -> child.text().isEmpty() && child.children().isEmpty() ? "" : child.name();
        };
    }

    /** The section of one module, without the types that the RTI's own MIM defines. */
    Element section(Element document) {
        Map<String, List<Element>> tables = new LinkedHashMap<>();
        rows(document)
                .map(row -> row.childText("name"))
                .distinct()
                .filter(name -> !builtIn.contains(name))
                .forEach(name -> {
                    Element row = requireNonNull(whole.get(name));
                    String table = row.name().equals("basicData") ? "basicDataRepresentations" : row.name() + "Types";
                    tables.computeIfAbsent(table, unused -> new ArrayList<>()).add(row);
                });
        return Element.parent(
                "dataTypes",
                tables.entrySet().stream()
                        .map(table -> Element.parent(table.getKey(), table.getValue(), document.location()))
                        .toList(),
                document.location());
    }
}
