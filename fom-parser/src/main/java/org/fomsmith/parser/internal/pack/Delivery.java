package org.fomsmith.parser.internal.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.xml.Element;

/** How an attribute or interaction travels. An RTI needs a transportation and an order that it knows, and defined dimensions. */
final class Delivery {
    private final Set<String> transportations;
    private final Set<String> dimensions;

    Delivery(List<Element> documents) {
        this.transportations = names(documents, "transportations", "transportation");
        this.dimensions = names(documents, "dimensions", "dimension");
    }

    private static Set<String> names(List<Element> documents, String... path) {
        return documents.stream()
                .flatMap(document -> document.descendants(path).stream())
                .map(each -> each.childText("name"))
                .collect(Collectors.toSet());
    }

    /** What is missing or unknown becomes reliable, in receive order, without dimensions. */
    Element complete(Element owner) {
        Location at = owner.location();
        List<Element> content = new ArrayList<>(owner.children());
        content.removeIf(
                child -> Set.of("transportation", "order", "dimensions").contains(child.name()));
        content.add(Element.leaf("transportation", transportation(owner.childText("transportation")), at));
        content.add(Element.leaf(
                "order", letters(owner.childText("order")).equals("timestamp") ? "TimeStamp" : "Receive", at));
        content.add(Element.parent(
                "dimensions",
                owner.descendants("dimensions", "dimension").stream()
                        .filter(each -> dimensions.contains(each.text()))
                        .toList(),
                at));
        return owner.withChildren(content);
    }

    private String transportation(String name) {
        if (letters(name).matches("(hla)?besteffort")) {
            return "HLAbestEffort";
        }
        return transportations.contains(name) && !letters(name).matches("(hla)?reliable|") ? name : "HLAreliable";
    }

    private static String letters(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
    }
}
