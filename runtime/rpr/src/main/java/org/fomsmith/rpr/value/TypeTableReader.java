package org.fomsmith.rpr.value;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads the entity types of SISO-REF-010, under the numbers that lead to each. Ranges such as "number of individuals" name no type, and are left out. */
final class TypeTableReader extends DefaultHandler {
    /** The elements from the table down, of which each lies in the one before. */
    private static final List<String> LEVELS = List.of("cet", "entity", "category", "subcategory", "specific", "extra");

    private final Map<List<Integer>, String> names = new HashMap<>();
    /** The numbers of each open element that counts. */
    private final Deque<List<Integer>> open = new ArrayDeque<>();
    /** How many elements are open within or as one that does not count. */
    private int skipped;

    private @Nullable Locator locator;

    static Map<List<Integer>, String> read(Path file) throws IOException {
        TypeTableReader reader = new TypeTableReader();
        try (InputStream in = Files.newInputStream(file)) {
            SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.newSAXParser().parse(in, reader);
        } catch (SAXParseException e) {
            throw new IOException(
                    file + ":" + e.getLineNumber() + ":" + e.getColumnNumber() + ": " + e.getMessage()
                            + " The XML edition of SISO-REF-010 is needed.",
                    e);
        } catch (SAXException | ParserConfigurationException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
        if (reader.names.isEmpty()) {
            throw new IOException(
                    file + " has no table of entity types. The XML edition of SISO-REF-010 has it as a <cet>.");
        }
        return reader.names;
    }

    @Override
    public void setDocumentLocator(Locator documentLocator) {
        locator = documentLocator;
    }

    @Override
    public void startElement(String uri, String element, String qualifiedName, Attributes attributes)
            throws SAXException {
        if (open.isEmpty()) {
            // Aggregates have a table of their own, in which the same numbers mean something else.
            if (element.equals(LEVELS.get(0))
                    && String.valueOf(attributes.getValue("name")).contains("Entity")) {
                open.push(List.of());
            }
        } else if (skipped > 0 || LEVELS.indexOf(element) != open.size() || attributes.getValue("id2") != null) {
            skipped++;
        } else {
            open.push(numbersOf(element, attributes));
            Optional.ofNullable(attributes.getValue("description"))
                    .ifPresent(name -> names.putIfAbsent(open.element(), name));
        }
    }

    /** Editions before 2010 have "id" in place of "value". */
    private List<Integer> numbersOf(String element, Attributes attributes) throws SAXException {
        List<Integer> numbers = new ArrayList<>(open.element());
        for (String key : element.equals("entity")
                ? List.of("kind", "domain", "country")
                : List.of(attributes.getValue("id") != null ? "id" : "value")) {
            String text = String.valueOf(attributes.getValue(key)).strip();
            if (!text.matches("\\d{1,5}")) {
                throw new SAXParseException("This <" + element + "> has no number as its \"" + key + "\".", locator);
            }
            numbers.add(Integer.valueOf(text));
        }
        return List.copyOf(numbers);
    }

    @Override
    public void endElement(String uri, String element, String qualifiedName) {
        if (skipped > 0) {
            skipped--;
        } else {
            open.poll();
        }
    }
}
