package org.fomsmith.rti.hla.internal.portico;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.fomsmith.rti.hla.internal.api.ModuleXml.children;
import static org.fomsmith.rti.hla.internal.api.ModuleXml.nameOf;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.fomsmith.rti.hla.internal.api.ModuleXml;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.fomsmith.runtime.rti.RtiException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;

/**
 * Portico drops the members of the two root classes, such as NETN 4's UniqueId. So they are put on each class just below the root, where
 * every other class inherits them under the same names.
 */
final class RootMembers {
    /** In a packed module, a root class has a member if one comes before its first subclass. */
    private static final Pattern ROOT_WITH_MEMBER = Pattern.compile(
            "<name>HLA(object|interaction)Root</name>(\\s*<(?!objectClass|interactionClass|attribute>|parameter>)[^<]*)*+\\s*<(attribute|parameter)>");

    private RootMembers() {}

    /** Only generated modules are changed. */
    static List<HandedModule> moveDown(List<HandedModule> modules) {
        if (modules.stream()
                .noneMatch(module -> module.isGenerated()
                        && ROOT_WITH_MEMBER.matcher(module.text()).find())) {
            return modules;
        }
        try {
            Map<HandedModule, Document> documents = new LinkedHashMap<>();
            for (HandedModule module : modules) {
                if (module.isGenerated()) {
                    documents.put(module, ModuleXml.parse(module));
                }
            }
            boolean moved = moveDown(documents.values(), "objects", "objectClass", "attribute");
            moved |= moveDown(documents.values(), "interactions", "interactionClass", "parameter");
            List<HandedModule> adapted = new ArrayList<>();
            for (HandedModule module : modules) {
                Document document = documents.get(module);
                adapted.add(moved && document != null ? module.withText(textOf(document)) : module);
            }
            return adapted;
        } catch (IOException | SAXException | ParserConfigurationException | TransformerException e) {
            throw new RtiException("Cannot adapt the FOM modules to Portico: " + e.getMessage(), e);
        }
    }

    /** Tells whether there was a member to move. */
    private static boolean moveDown(
            Collection<Document> documents, String section, String classElement, String memberElement) {
        List<Element> roots = documents.stream()
                .flatMap(document -> children(document.getDocumentElement(), section).stream())
                .flatMap(classes -> children(classes, classElement).stream())
                .toList();
        Map<String, Element> members = new LinkedHashMap<>();
        Map<String, List<Element>> topLevel = new LinkedHashMap<>();
        for (Element root : roots) {
            for (Element member : children(root, memberElement)) {
                if (!nameOf(member).equals("HLAprivilegeToDeleteObject")) {
                    members.putIfAbsent(nameOf(member), (Element) root.removeChild(member));
                }
            }
            children(root, classElement)
                    .forEach(type -> topLevel.computeIfAbsent(nameOf(type), name -> new ArrayList<>())
                            .add(type));
        }
        topLevel.remove("HLAmanager");
        for (List<Element> occurrences : topLevel.values()) {
            // A module that only names a class must stay scaffolding.
            List<Element> definitions = occurrences.stream()
                    .filter(type -> children(type, "*").size()
                            > children(type, classElement).size() + 1)
                    .toList();
            for (Element type : definitions.isEmpty() ? occurrences.subList(0, 1) : definitions) {
                Node firstSubclass =
                        children(type, classElement).stream().findFirst().orElse(null);
                members.values()
                        .forEach(member ->
                                type.insertBefore(type.getOwnerDocument().importNode(member, true), firstSubclass));
            }
        }
        return !members.isEmpty();
    }

    private static String textOf(Document document) throws TransformerException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        TransformerFactory.newDefaultInstance()
                .newTransformer()
                .transform(new DOMSource(document), new StreamResult(bytes));
        return bytes.toString(UTF_8);
    }
}
