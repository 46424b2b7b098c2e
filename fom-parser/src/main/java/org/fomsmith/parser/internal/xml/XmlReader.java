package org.fomsmith.parser.internal.xml;

import java.io.InputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Limits;
import org.fomsmith.parser.internal.diagnostic.Location;

/** Reads XML into elements. It never opens a DTD, a schema or an external entity. */
public final class XmlReader {
    private static final Pattern UNBOUND_PREFIX = Pattern.compile("PrefixUnbound\\?(?:[^&]*&[^&]*&)?([^&\\s]+)");
    private static final Pattern DECLARATION = Pattern.compile("^\\s*<\\?xml\\s[^>]*\\?>");

    /** Each JDK has its own defaults, and some count every escape as an entity. Zero leaves a limit to {@link Limits}. */
    private static final Map<String, Integer> JDK_LIMITS = Map.of(
            "jdk.xml.totalEntitySizeLimit", Limits.FILE_BYTES,
            "jdk.xml.maxGeneralEntitySizeLimit", 0,
            "jdk.xml.maxParameterEntitySizeLimit", 1_000_000,
            "jdk.xml.entityExpansionLimit", 64_000,
            "jdk.xml.entityReplacementLimit", 3_000_000,
            "jdk.xml.elementAttributeLimit", 10_000,
            "jdk.xml.maxElementDepth", 0);

    private final SourceText source;
    private final XMLStreamReader xml;

    private XmlReader(SourceText source, XMLStreamReader xml) {
        this.source = source;
        this.xml = xml;
    }

    public static Element read(SourceText source) throws FaultException {
        try {
            XMLStreamReader xml = factory().createXMLStreamReader(new StringReader(withoutDeclaration(source.text())));
            return new XmlReader(source, xml).document();
        } catch (XMLStreamException e) {
            var at = e.getLocation();
            int offset = at == null ? 0 : source.offset(at.getLineNumber(), at.getColumnNumber());
            throw malformed(source, offset, reason(e));
        }
    }

    private static FaultException malformed(SourceText source, int offset, String reason) {
        return new FaultException(
                Code.MALFORMED_FILE,
                source.locate(offset),
                "This is not well-formed XML. " + reason
                        + (source.looksGarbled() ? " " + source.encodingAdvice() : ""));
    }

    /** The text is decoded already, and XML forbids the blank lines that people leave before a declaration. */
    private static String withoutDeclaration(String text) {
        return DECLARATION.matcher(text).replaceFirst(found -> found.group().replaceAll("[^\n]", " "));
    }

    private static XMLInputFactory factory() {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setXMLResolver((publicId, systemId, base, namespace) -> InputStream.nullInputStream());
        JDK_LIMITS.forEach(factory::setProperty);
        return factory;
    }

    private static String reason(XMLStreamException e) {
        String message = String.valueOf(e.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
        Matcher unbound = UNBOUND_PREFIX.matcher(message);
        return unbound.find()
                ? "The prefix \"%1$s\" is not declared. Add an xmlns:%1$s attribute, or remove the prefix."
                        .formatted(unbound.group(1))
                : message;
    }

    private Element document() throws XMLStreamException, FaultException {
        Element root = null;
        while (xml.hasNext()) {
            if (next() == XMLStreamConstants.START_ELEMENT) {
                root = element(1);
            }
        }
        if (root == null) {
            throw malformed(source, 0, "It has no element.");
        }
        return root;
    }

    private int next() throws XMLStreamException, FaultException {
        try {
            return xml.next();
        } catch (RuntimeException e) {
            // The JDK's parser lacks the message for some faults inside a DOCTYPE, and fails while reporting them.
            throw malformed(source, position(), "The markup that follows cannot be read.");
        }
    }

    private int position() {
        return source.offset(
                xml.getLocation().getLineNumber(), xml.getLocation().getColumnNumber());
    }

    private Element element(int depth) throws XMLStreamException, FaultException {
        // StAX points behind the start tag; people look for its beginning.
        Location location = source.locate(Math.max(0, source.text().lastIndexOf('<', position() - 2)));
        if (depth > Limits.ELEMENT_DEPTH) {
            throw new FaultException(
                    Code.LIMIT_EXCEEDED, location, "Elements are nested more than " + Limits.ELEMENT_DEPTH + " deep.");
        }
        String name = xml.getLocalName();
        Map<String, String> attributes = attributes();
        StringBuilder text = new StringBuilder();
        List<Element> children = new ArrayList<>();
        for (int event = next(); event != XMLStreamConstants.END_ELEMENT; event = next()) {
            switch (event) {
                case XMLStreamConstants.START_ELEMENT -> children.add(element(depth + 1));
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> text.append(xml.getText());
                default -> {}
            }
        }
        return new Element(name, attributes, text.toString().strip(), children, location);
    }

    private Map<String, String> attributes() {
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            String namespace = xml.getAttributeNamespace(i);
            if (namespace == null || !namespace.startsWith("http://www.w3.org/")) {
                attributes.put(
                        xml.getAttributeLocalName(i), xml.getAttributeValue(i).strip());
            }
        }
        return attributes;
    }
}
