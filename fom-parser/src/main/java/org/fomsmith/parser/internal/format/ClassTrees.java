package org.fomsmith.parser.internal.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.model.ClassKind;
import org.fomsmith.parser.internal.xml.Element;

/**
 * Gives each class tree exactly one root, with the standard's name. It takes out what the RTI itself defines, since every
 * edition of the standard defines that differently.
 */
final class ClassTrees {
    private static final Pattern ROOT = Pattern.compile("(?i)(HLA)?[ _]?(object|interaction)?[ _]?(class)?[ _]?root");
    private static final Pattern PRIVILEGE = Pattern.compile("(?i)(HLA)?privilegeToDelete(Object)?");

    private final ClassKind kind;

    private ClassTrees(ClassKind kind) {
        this.kind = kind;
    }

    static Element normalize(Element document) {
        List<Element> sections = new ArrayList<>(document.children());
        for (ClassKind kind : ClassKind.values()) {
            List<Element> outermost = document.descendants(kind.sectionElement(), kind.classElement());
            sections.removeIf(section -> section.name().equals(kind.sectionElement()));
            if (!outermost.isEmpty()) {
                Element root = new ClassTrees(kind).root(outermost);
                sections.add(Element.parent(kind.sectionElement(), List.of(root), root.location()));
            }
        }
        return document.withChildren(sections);
    }

    private Element root(List<Element> outermost) {
        Location at = outermost.get(0).location();
        List<Element> content = new ArrayList<>(List.of(Element.leaf("name", kind.rootName(), at)));
        for (Element each : outermost) {
            if (isRoot(each)) {
                each.children().stream()
                        .filter(child -> !child.name().equals("name"))
                        .forEach(content::add);
            } else {
                content.add(each);
            }
        }
        return Element.parent(
                kind.classElement(),
                content.stream().flatMap(child -> belowRoot(child).stream()).toList(),
                at);
    }

    private boolean isRoot(Element candidate) {
        return ROOT.matcher(candidate.childText("name")).matches()
                || candidate.children().stream().anyMatch(this::isPrivilege);
    }

    private boolean isPrivilege(Element candidate) {
        return candidate.name().equals("attribute")
                && PRIVILEGE.matcher(candidate.childText("name")).matches();
    }

    private Optional<Element> belowRoot(Element child) {
        if (!child.name().equals(kind.classElement())) {
            return isPrivilege(child) ? Optional.empty() : Optional.of(child);
        }
        return switch (child.childText("name")) {
            case "RTIprivate" -> Optional.empty();
            case "HLAmanager" -> extensionsOf(child);
            default -> Optional.of(withoutPrivilege(child));
        };
    }

    private Element withoutPrivilege(Element element) {
        return element.withChildren(element.children().stream()
                .filter(child -> !isPrivilege(child))
                .map(child -> child.name().equals(kind.classElement()) ? withoutPrivilege(child) : child)
                .toList());
    }

    /** The user's own subclasses of a management class, under the bare names of the standard ones. */
    private Optional<Element> extensionsOf(Element management) {
        if (!management.childText("name").startsWith("HLA")) {
            return Optional.of(management);
        }
        List<Element> kept = management.children(kind.classElement()).stream()
                .flatMap(child -> extensionsOf(child).stream())
                .toList();
        return kept.isEmpty()
                ? Optional.empty()
                : Optional.of(management.withChildren(Stream.concat(management.children("name").stream(), kept.stream())
                        .toList()));
    }
}
