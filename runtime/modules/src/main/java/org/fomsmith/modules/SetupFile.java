package org.fomsmith.modules;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.fomsmith.modules.Mistakes.Origin;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads a set-up file. Each element is one operation of {@link Setup}. */
final class SetupFile extends DefaultHandler {
    private static final String VERSION = "1";

    private record Shape(List<String> required, List<String> optional) {}

    private static final Map<String, Shape> SHAPES = new TreeMap<>(Map.of(
            "setup", new Shape(List.of("version"), List.of()),
            "jar", new Shape(List.of("path"), List.of()),
            "module", new Shape(List.of("name"), List.of("type")),
            "set", new Shape(List.of("input", "value"), List.of()),
            "connect", new Shape(List.of("from", "to"), List.of("delayed")),
            "point", new Shape(List.of("target", "at"), List.of()),
            "integrate", new Shape(List.of("modules"), List.of("step", "tolerance"))));

    private final Path file;
    private final Setup top;

    /** For each open element, the set-up as seen from within it. */
    private final Deque<Setup> open = new ArrayDeque<>();

    private @Nullable Locator locator;

    private SetupFile(Path file, Setup top) {
        this.file = file;
        this.top = top;
    }

    static void read(Path file, Setup setup) {
        try (InputStream in = Files.newInputStream(file)) {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            SAXParser parser = factory.newSAXParser();
            // Without a DTD the only entities are escapes, of which newer JDKs allow 100,000.
            parser.setProperty("jdk.xml.totalEntitySizeLimit", "0");
            parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
            parser.parse(in, new SetupFile(file, setup));
        } catch (SAXParseException e) {
            // What the rest of the file would have said is unknown, so checking the first part would only mislead.
            throw new SetupException(List.of(file + ":" + e.getLineNumber() + ": " + e.getMessage()));
        } catch (IOException | SAXException | ParserConfigurationException e) {
            throw new SetupException(List.of("Cannot read " + file + ": " + e));
        }
    }

    @Override
    public void setDocumentLocator(Locator documentLocator) {
        locator = documentLocator;
    }

    @Override
    public void startElement(String uri, String localName, String element, Attributes attributes) throws SAXException {
        if (open.isEmpty() && !(element.equals("setup") && VERSION.equals(attributes.getValue("version")))) {
            throw new SAXParseException(
                    "This release reads set-up files that start with <setup version=\"" + VERSION + "\">.", locator);
        }
        Setup setup = here();
        Setup within = setup;
        if (hasShape(element, attributes, setup)) {
            try {
                within = perform(element, attributes, setup);
            } catch (IllegalArgumentException e) {
                setup.mistake("<" + element + "> has a bad value: " + e.getMessage() + ".");
            }
        }
        open.push(within);
    }

    @Override
    public void endElement(String uri, String localName, String element) {
        open.pop();
    }

    @Override
    public void characters(char[] text, int start, int length) {
        if (!new String(text, start, length).isBlank()) {
            here().mistake("Text has no meaning here. Values are given in attributes.");
        }
    }

    private Setup here() {
        return (open.isEmpty() ? top : open.element())
                .at(new Origin(file.toString(), requireNonNull(locator).getLineNumber()));
    }

    private static boolean hasShape(String element, Attributes attributes, Setup setup) {
        Shape shape = SHAPES.get(element);
        if (shape == null) {
            setup.mistake("There is no element <" + element + ">." + Mistakes.suggestion(element, SHAPES.keySet()));
            return false;
        }
        List<String> known = Stream.concat(shape.required().stream(), shape.optional().stream())
                .toList();
        List<String> unknown = IntStream.range(0, attributes.getLength())
                .mapToObj(attributes::getQName)
                .filter(name -> !known.contains(name))
                .toList();
        unknown.forEach(name -> setup.mistake(
                "<" + element + "> has no attribute \"" + name + "\"." + Mistakes.suggestion(name, known)));
        List<String> missing = shape.required().stream()
                .filter(name -> attributes.getValue(name) == null)
                .toList();
        if (unknown.isEmpty() && !missing.isEmpty()) {
            setup.mistake("<" + element + "> needs " + String.join(" and ", missing) + ".");
        }
        return missing.isEmpty();
    }

    private Setup perform(String element, Attributes attributes, Setup setup) {
        UnaryOperator<String> value = attributes::getValue;
        return switch (element) {
            case "jar" -> setup.addJar(file.resolveSibling(value.apply("path")));
            case "module" ->
                setup.add(value.apply("name"), Objects.requireNonNullElse(value.apply("type"), "Group"))
                        .in(value.apply("name"));
            case "set" -> setup.set(value.apply("input"), value.apply("value"));
            case "connect" ->
                Literals.truth(Objects.requireNonNullElse(value.apply("delayed"), "false"))
                        ? setup.connectDelayed(value.apply("from"), value.apply("to"))
                        : setup.connect(value.apply("from"), value.apply("to"));
            case "point" -> setup.point(value.apply("target"), words(value.apply("at")));
            case "integrate" -> setup.integrate(method(attributes), words(value.apply("modules")));
            default -> setup;
        };
    }

    private static Integration method(Attributes attributes) {
        String step = attributes.getValue("step");
        String tolerance = attributes.getValue("tolerance");
        if (step != null && tolerance != null) {
            throw new IllegalArgumentException("it takes a step or a tolerance, not both");
        }
        if (step != null) {
            return Integration.fixedStep(Double.parseDouble(step));
        }
        return tolerance == null ? Integration.DEFAULT : Integration.adaptive(Double.parseDouble(tolerance));
    }

    private static String[] words(String list) {
        return list.strip().split("\\s+", -1);
    }
}
