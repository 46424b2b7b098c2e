package org.fomsmith.codegen.internal.mapping;

import java.util.List;
import java.util.Map;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Suggestion;
import org.fomsmith.parser.internal.xml.Element;

/** The elements and attributes of a mapping file. A misspelt one is an error, as it would silently map nothing. */
final class MappingSyntax {
    private static final String VERSION = "1";

    private static final Map<String, List<String>> CHILDREN = Map.of(
            "mapping", List.of("object", "interaction"),
            "object", List.of("member", "motion"),
            "interaction", List.of("member"),
            "member", List.of("enumerator"));

    private MappingSyntax() {}

    static void check(Element root, Diagnostics diagnostics) {
        if (!root.name().equals("mapping") || !VERSION.equals(root.attributes().get("version"))) {
            diagnostics.error(
                    Code.BAD_MAPPING,
                    root.location(),
                    "A mapping file starts with <mapping version=\"" + VERSION
                            + "\">. A later version needs a later Fomsmith.");
        } else {
            checkElement(root, diagnostics);
        }
    }

    private static void checkElement(Element element, Diagnostics diagnostics) {
        List<String> required = switch (element.name()) {
            case "mapping" -> List.of("version", "nativePackage");
            case "motion" -> List.of();
            default -> List.of("native", "fom");
        };
        for (String name : required) {
            if (!element.attributes().containsKey(name)) {
                diagnostics.error(
                        Code.BAD_MAPPING,
                        element.location(),
                        "<" + element.name() + "> needs the attribute " + name + ".");
            }
        }
        for (String name : element.attributes().keySet()) {
            if (!required.contains(name)
                    && !(name.equals("scale") && element.name().equals("member"))) {
                diagnostics.error(
                        Code.BAD_MAPPING,
                        element.location(),
                        "<" + element.name() + "> has no attribute " + name + ".");
            }
        }
        List<String> allowed = CHILDREN.getOrDefault(element.name(), List.of());
        for (Element child : element.children()) {
            if (allowed.contains(child.name())) {
                checkElement(child, diagnostics);
            } else {
                diagnostics.error(
                        Code.BAD_MAPPING,
                        child.location(),
                        "<" + element.name() + "> cannot hold <" + child.name() + ">."
                                + Suggestion.nearest(child.name(), allowed));
            }
        }
    }
}
