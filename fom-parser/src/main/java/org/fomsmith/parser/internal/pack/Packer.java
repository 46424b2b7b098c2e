package org.fomsmith.parser.internal.pack;

import java.util.Map;
import java.util.Set;
import org.fomsmith.parser.internal.module.FomModule;
import org.fomsmith.parser.internal.xml.Element;
import org.fomsmith.parser.internal.xml.XmlWriter;

/** Writes a module as plain IEEE 1516-2010 XML in UTF-8, with nothing in it that an RTI is known to stumble over. */
public final class Packer {
    private static final String NAMESPACE = "http://standards.ieee.org/IEEE1516-2010";
    private static final Set<String> REFUSED_WHEN_EMPTY = Set.of("order", "transportation");

    private Packer() {}

    public static String pack(FomModule module) {
        Element document = cleaned(module.document());
        return XmlWriter.write(
                new Element(document.name(), Map.of("xmlns", NAMESPACE), "", document.children(), document.location()));
    }

    private static Element cleaned(Element element) {
        return element.withChildren(element.children().stream()
                .filter(child -> !(REFUSED_WHEN_EMPTY.contains(child.name())
                        && child.text().isEmpty()
                        && child.children().isEmpty()))
                .map(Packer::cleaned)
                .toList());
    }
}
