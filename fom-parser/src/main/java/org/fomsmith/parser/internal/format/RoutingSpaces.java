package org.fomsmith.parser.internal.format;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.xml.Element;

/** The routing spaces of an HLA 1.3 file. Each dimension of one becomes the dimension Space.Dimension. */
final class RoutingSpaces {
    private final Map<String, List<String>> spaces = new LinkedHashMap<>();

    void add(String space, List<String> dimensions) {
        spaces.put(space, dimensions.stream().map(each -> space + "." + each).toList());
    }

    /** The module's table of dimensions. */
    Element section(Location at) {
        return Element.parent(
                "dimensions",
                spaces.values().stream()
                        .flatMap(List::stream)
                        .map(name -> Element.parent(
                                "dimension",
                                List.of(
                                        Element.leaf("name", name, at),
                                        Element.leaf("dataType", "HLAindex", at),
                                        Element.leaf("upperBound", String.valueOf(Integer.MAX_VALUE), at)),
                                at))
                        .toList(),
                at);
    }

    /** The dimensions of an attribute or interaction that is in a space. */
    Element use(String space, Location at) {
        return Element.parent(
                "dimensions",
                spaces.getOrDefault(space, List.of()).stream()
                        .map(name -> Element.leaf("dimension", name, at))
                        .toList(),
                at);
    }
}
