package org.fomsmith.rti.hla.internal.api;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;

/** Reads a FOM module in the format of IEEE 1516-2010 as a tree. */
public final class ModuleXml {
    private ModuleXml() {}

    /** The name "*" stands for any. */
    public static List<Element> children(Element parent, String name) {
        List<Element> children = new ArrayList<>();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child
                    && (name.equals("*") || child.getTagName().equals(name))) {
                children.add(child);
            }
        }
        return children;
    }

    public static String nameOf(Element element) {
        return children(element, "name").stream().map(Node::getTextContent).collect(joining());
    }

    public static Document parse(HandedModule module) throws IOException, SAXException, ParserConfigurationException {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
        factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
        // A packed module's only entities are escapes, of which newer JDKs allow 100,000.
        factory.setAttribute("jdk.xml.totalEntitySizeLimit", "0");
        factory.setAttribute("jdk.xml.maxGeneralEntitySizeLimit", "0");
        return factory.newDocumentBuilder().parse(module.open());
    }
}
