package org.fomsmith.parser.internal.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.fomsmith.parser.internal.xml.Element;

/** Writes a module's dimensions. IEEE 1516-2010 gives each one simple or enumerated data type, where HLA 4 lists any number of any kind. */
final class DimensionPacker {
    /** The MIM's type for a number from zero up, which is what every range is made of. */
    private static final String ANY_INDEX = "HLAindex";

    private final Set<String> usableTypes;

    DimensionPacker(List<Element> documents) {
        this.usableTypes = documents.stream()
                .flatMap(document -> document.rows("dataTypes"))
                .filter(row -> row.name().matches("(simple|enumerated)Data"))
                .map(row -> row.childText("name"))
                .collect(Collectors.toSet());
    }

    Element section(Element document) {
        return Element.parent(
                "dimensions",
                document.descendants("dimensions", "dimension").stream()
                        .map(this::typed)
                        .toList(),
                document.location());
    }

    private Element typed(Element dimension) {
        if (!dimension.childText("dataType").matches("|NA")) {
            return dimension;
        }
        String type = dimension.descendants("inputDataTypes", "dataType").stream()
                .map(Element::text)
                .filter(usableTypes::contains)
                .findFirst()
                .orElse(ANY_INDEX);
        List<Element> content = new ArrayList<>(dimension.children());
        content.removeIf(child -> child.name().equals("dataType"));
        content.add(Element.leaf("dataType", type, dimension.location()));
        return dimension.withChildren(content);
    }
}
