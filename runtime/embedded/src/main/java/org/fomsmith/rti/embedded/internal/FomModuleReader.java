package org.fomsmith.rti.embedded.internal;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.fomsmith.rti.embedded.internal.FomModule.ClassDeclaration;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** Reads the class trees out of an IEEE 1516-2010 module. */
final class FomModuleReader {
    private final XMLStreamReader xml;
    private final List<ClassDeclaration> classes = new ArrayList<>();
    private boolean conveysSender;

    private FomModuleReader(XMLStreamReader xml) {
        this.xml = xml;
    }

    static FomModule read(URL source) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try (InputStream in = source.openStream()) {
            FomModuleReader reader = new FomModuleReader(factory.createXMLStreamReader(in));
            reader.document();
            return new FomModule(source, List.copyOf(reader.classes), reader.conveysSender);
        } catch (IOException | XMLStreamException e) {
            throw new RtiException("Cannot read " + source + " as an IEEE 1516-2010 FOM module: " + e.getMessage(), e);
        }
    }

    private void document() throws XMLStreamException {
        if (!nextChild() || !xml.getLocalName().equals("objectModel")) {
            throw new XMLStreamException("The root element is not <objectModel>", xml.getLocation());
        }
        while (nextChild()) {
            while (nextChild()) {
                switch (xml.getLocalName()) {
                    case "objectClass", "interactionClass" -> classes.addAll(classTree());
                    case "conveyProducingFederate" -> {
                        conveysSender = "true".equals(xml.getAttributeValue(null, "isEnabled"));
                        skip();
                    }
                    default -> skip();
                }
            }
        }
    }

    private List<ClassDeclaration> classTree() throws XMLStreamException {
        String name = null;
        List<String> members = new ArrayList<>();
        Set<String> bestEffort = new HashSet<>();
        List<ClassDeclaration> descendants = new ArrayList<>();
        while (nextChild()) {
            switch (xml.getLocalName()) {
                case "name" -> name = xml.getElementText().strip();
                case "attribute", "parameter" -> members.add(memberName(bestEffort));
                case "transportation" -> {
                    if (isBestEffort()) {
                        bestEffort.add("");
                    }
                }
                case "objectClass", "interactionClass" -> descendants.addAll(classTree());
                default -> skip();
            }
        }
        members.remove("HLAprivilegeToDeleteObject");
        List<ClassDeclaration> tree =
                new ArrayList<>(List.of(new ClassDeclaration(required(name), "", members, bestEffort)));
        for (ClassDeclaration descendant : descendants) {
            String parent = descendant.parent().isEmpty() ? required(name) : name + "." + descendant.parent();
            tree.add(new ClassDeclaration(
                    name + "." + descendant.name(), parent, descendant.members(), descendant.bestEffort()));
        }
        return tree;
    }

    private boolean isBestEffort() throws XMLStreamException {
        return xml.getElementText().strip().equals("HLAbestEffort");
    }

    private String memberName(Set<String> bestEffort) throws XMLStreamException {
        String name = null;
        boolean unreliable = false;
        while (nextChild()) {
            if (xml.getLocalName().equals("name")) {
                name = xml.getElementText().strip();
            } else if (xml.getLocalName().equals("transportation")) {
                unreliable = isBestEffort();
            } else {
                skip();
            }
        }
        if (unreliable) {
            bestEffort.add(required(name));
        }
        return required(name);
    }

    private String required(@Nullable String name) throws XMLStreamException {
        if (name == null) {
            throw new XMLStreamException("An <" + xml.getLocalName() + "> has no <name>", xml.getLocation());
        }
        return name;
    }

    /** Moves to the start of the next child, or else to the end of the current element. */
    private boolean nextChild() throws XMLStreamException {
        int event;
        do {
            event = xml.next();
        } while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_ELEMENT);
        return event == XMLStreamConstants.START_ELEMENT;
    }

    private void skip() throws XMLStreamException {
        for (int depth = 1; depth > 0; ) {
            depth += nextChild() ? 1 : -1;
        }
    }
}
