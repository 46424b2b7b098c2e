package org.fomsmith.parser.internal.xml;

import java.io.StringWriter;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes elements as plain, indented XML that is the same on every machine. */
public final class XmlWriter {
    private XmlWriter() {}

    public static String write(Element root) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            write(root, "\n", xml);
            xml.writeCharacters("\n");
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException("Writing to a string cannot fail", e);
        }
        // A reader would take a bare carriage return for a line end.
        return text.toString().replace("\r", "&#13;");
    }

    private static void write(Element element, String newLine, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeCharacters(newLine);
        boolean isEmpty = element.children().isEmpty() && element.text().isEmpty();
        if (isEmpty) {
            xml.writeEmptyElement(element.name());
        } else {
            xml.writeStartElement(element.name());
        }
        for (Map.Entry<String, String> attribute : element.attributes().entrySet()) {
            xml.writeAttribute(attribute.getKey(), attribute.getValue());
        }
        if (!isEmpty) {
            xml.writeCharacters(element.text());
            for (Element child : element.children()) {
                write(child, newLine + "  ", xml);
            }
            xml.writeCharacters(element.children().isEmpty() ? "" : newLine);
            xml.writeEndElement();
        }
    }
}
