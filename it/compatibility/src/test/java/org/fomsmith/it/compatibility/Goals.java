package org.fomsmith.it.compatibility;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** All that a user's POM can depend on in the plugin, one line for each goal and parameter. */
final class Goals {
    private Goals() {}

    static NavigableSet<String> read() throws IOException, ParserConfigurationException, SAXException {
        NavigableSet<String> lines = new TreeSet<>();
        try (InputStream in = Goals.class.getResourceAsStream("/META-INF/maven/plugin.xml")) {
            Element plugin = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(in)
                    .getDocumentElement();
            for (Element mojo : all(plugin, "mojo")) {
                String goal = text(plugin, "goalPrefix") + ":" + text(mojo, "goal");
                lines.add((goal + " " + text(mojo, "phase")).strip());
                all(mojo, "parameter").stream()
                        .filter(parameter -> text(parameter, "editable").equals("true"))
                        .forEach(parameter -> lines.add(goal + " "
                                + describe(parameter, all(mojo, "configuration").get(0))));
            }
        }
        return lines;
    }

    private static String describe(Element parameter, Element configuration) {
        String name = text(parameter, "name");
        Element setting = all(configuration, name).get(0);
        return "<%s> %s, property %s, required %s, default \"%s\""
                .formatted(
                        name,
                        text(parameter, "type"),
                        setting.getTextContent(),
                        text(parameter, "required"),
                        setting.getAttribute("default-value"));
    }

    private static List<Element> all(Element parent, String name) {
        NodeList found = parent.getElementsByTagName(name);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }

    private static String text(Element parent, String name) {
        return all(parent, name).stream()
                .findFirst()
                .map(Element::getTextContent)
                .orElse("");
    }
}
