package org.fomsmith.parser.internal.format;

import java.util.ArrayList;
import java.util.List;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.format.Parentheses.Dialect;
import org.fomsmith.parser.internal.format.Parentheses.Node;
import org.fomsmith.parser.internal.model.ClassKind;
import org.fomsmith.parser.internal.xml.Element;
import org.fomsmith.parser.internal.xml.SourceText;

/** Reads an HLA 1.3 FED file. It has no data types. */
final class FedReader {
    private final RoutingSpaces spaces = new RoutingSpaces();

    private FedReader() {}

    static Element read(SourceText source) throws FaultException {
        List<Node> lists = Parentheses.read(source, Dialect.FED);
        if (lists.isEmpty() || !lists.get(0).is("FED")) {
            throw Dialect.FED.malformed(
                    lists.isEmpty() ? source.locate(0) : lists.get(0).location(),
                    "It starts with neither \"(FED\" nor an OMT file's \"(DIF\".");
        }
        if (lists.size() > 1) {
            throw Parentheses.outside(Dialect.FED, lists.get(1).location());
        }
        Node fed = lists.get(0);
        return new FedReader().document(fed);
    }

    private Element document(Node fed) throws FaultException {
        Location at = fed.location();
        for (Node section : fed.children("spaces")) {
            for (Node space : section.children("space")) {
                spaces.add(
                        space.word(1),
                        space.children("dimension").stream()
                                .map(each -> each.word(1))
                                .toList());
            }
        }
        List<Element> sections = new ArrayList<>();
        for (Node section : fed.children()) {
            if (section.is("objects")) {
                sections.add(Element.parent("objects", content(section, ClassKind.OBJECT), section.location()));
            } else if (section.is("interactions")) {
                sections.add(
                        Element.parent("interactions", content(section, ClassKind.INTERACTION), section.location()));
            } else if (section.is("class") || section.is("attribute") || section.is("parameter")) {
                throw misplaced(section);
            }
        }
        sections.add(spaces.section(at));
        return Element.parent("objectModel", sections, at);
    }

    private List<Element> content(Node parent, ClassKind kind) throws FaultException {
        List<Element> content = new ArrayList<>();
        for (Node node : parent.children()) {
            if (node.is("class")) {
                if (!isRtisOwn(node, parent)) {
                    List<Element> children = header(node);
                    children.addAll(content(node, kind));
                    content.add(Element.parent(kind.classElement(), children, node.location()));
                }
            } else if (node.is(kind.memberWord()) && parent.is("class")) {
                if (!node.children().isEmpty()) {
                    throw misplaced(node.children().get(0));
                }
                content.add(Element.parent(kind.memberWord(), header(node), node.location()));
            } else if (!node.is("sec_level")) {
                throw misplaced(node);
            }
        }
        return content;
    }

    /** HLA 1.3's management classes mean nothing to a later RTI, which has its own. */
    private static boolean isRtisOwn(Node node, Node parent) {
        return node.word(1).equalsIgnoreCase("Manager") && parent.word(1).matches("(?i)(object|interaction)Root");
    }

    /** The words are the keyword, the name, and then any of transportation, order and space. */
    private List<Element> header(Node node) {
        Location at = node.location();
        List<Element> header = new ArrayList<>(List.of(Element.leaf("name", node.word(1), at)));
        if (!node.word(2).isEmpty()) {
            header.add(Element.leaf("transportation", node.word(2), at));
            header.add(Element.leaf("order", node.word(3), at));
        }
        header.add(spaces.use(node.word(4), at));
        return header;
    }

    private static FaultException misplaced(Node node) {
        return Dialect.FED.malformed(
                node.location(),
                "\"(" + node.word(0) + "\" does not belong here. Check its spelling, and the parentheses above it.");
    }
}
