package org.fomsmith.parser.internal.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Limits;
import org.fomsmith.parser.internal.format.Parentheses.Node;
import org.fomsmith.parser.internal.layout.Layout;
import org.fomsmith.parser.internal.xml.Element;

/**
 * Turns the data types of an OMT file into those of IEEE 1516-2010. The format says nothing of bytes, so this goes by the
 * conventions of the RPR FOM, which docs/formats.md lists.
 */
final class OmtTypes {
    private static final Pattern WIDTH = Pattern.compile("Enum_?(8|16|32|64)$");
    private static final Pattern CONDITION = Pattern.compile("0-1 ?\\( ?([^=]+?) ?= ?([^=]+?) ?\\)");
    private static final Pattern PADS_TO = Pattern.compile("Padding(?:To)?(16|32|64)");
    private static final Map<Integer, String> UNSIGNED =
            Map.of(1, "octet", 2, "unsigned short", 4, "unsigned long", 8, "unsigned long long");
    private static final int COUNT_SIZE = 4;

    private final Node model;
    private final OmtBaseTypes base = new OmtBaseTypes();
    private final Map<String, Node> definitions = new HashMap<>();
    private final Map<String, Integer> boundaries = new HashMap<>();

    OmtTypes(Node model) {
        this.model = model;
        definitions().forEach(type -> definitions.putIfAbsent(type.value("Name"), type));
    }

    private Stream<Node> definitions() {
        return model.children().stream()
                .filter(type -> type.is("EnumeratedDataType") || type.is("ComplexDataType"))
                .filter(type -> !type.value("MOM" + type.word(0)).equalsIgnoreCase("TRUE"));
    }

    boolean defines(String name) {
        return definitions.containsKey(name);
    }

    /** The name of the type of an attribute or parameter. */
    String of(Node member) {
        return base.of(member);
    }

    /** All types, with those that members have asked for so far. */
    Element section() {
        List<Element> rows = new ArrayList<>();
        definitions()
                .forEach(
                        type -> rows.add((type.is("ComplexDataType") ? complex(type) : enumeration(type)).described()));
        rows.addAll(base.rows());
        return Element.parent("dataTypes", List.of(Element.parent("table", rows, model.location())), model.location());
    }

    private OmtRow enumeration(Node type) {
        String name = type.value("Name");
        String representation = UNSIGNED.get(widthOf(name));
        if (representation == null) {
            return OmtBaseTypes.untold(name, type, "how many bytes an enumeration takes");
        }
        return new OmtRow("enumeratedData", name, type)
                .with("representation", base.number(representation, type))
                .with(type.children("Enumeration").stream()
                        .map(each -> new OmtRow("enumerator", each.value("Enumerator"), each)
                                .with("value", each.value("Representation"))
                                .described())
                        .toList());
    }

    /** In bytes, or zero where the name does not tell. */
    private static int widthOf(String enumeration) {
        Matcher width = WIDTH.matcher(enumeration);
        return enumeration.equals("RPRboolean") ? 1 : width.find() ? Integer.parseInt(width.group(1)) / 8 : 0;
    }

    private OmtRow complex(Node type) {
        String name = type.value("Name");
        List<Node> components = type.children("ComplexComponent");
        if (components.stream().anyMatch(OmtTypes::isAlternative)) {
            return variant(type, components);
        }
        if (components.size() == 1 && nameOf(components.get(0)).equals(name)) {
            Node only = components.get(0);
            Matcher padsTo = PADS_TO.matcher(name);
            if (OmtBaseTypes.isUnbounded(only) && padsTo.find()) {
                return base.array(name, type, only, "RPRpaddingTo" + padsTo.group(1) + "Array");
            } else if (!OmtBaseTypes.isSingle(only)) {
                return base.array(name, type, only);
            } else if (only.value("DataType").equals("string")) {
                return OmtBaseTypes.string(name, type);
            }
        }
        return isCountedArray(components)
                ? base.array(name, type, components.get(components.size() - 1), "HLAvariableArray")
                : fixedRecord(type, components);
    }

    private boolean isCountedArray(List<Node> components) {
        if (components.size() < 2) {
            return false;
        }
        Node count = components.get(0);
        Node elements = components.get(components.size() - 1);
        return nameOf(count).startsWith("NumberOf")
                && count.value("DataType").equals("unsigned long")
                && OmtBaseTypes.isSingle(count)
                && OmtBaseTypes.isUnbounded(elements)
                && onlyAligns(components.subList(1, components.size() - 1), COUNT_SIZE, boundaryOf(elements, 0));
    }

    private OmtRow fixedRecord(Node type, List<Node> components) {
        List<Element> fields = new ArrayList<>();
        for (int i = 0; i < components.size(); i++) {
            Node field = components.get(i);
            if (!isPadding(field) || !OmtBaseTypes.isUnbounded(field)) {
                fields.add(new OmtRow("field", isPadding(field) ? "Padding" : nameOf(field), field)
                        .with("dataType", base.of(field))
                        .described());
            } else if (i + 1 == components.size() || !padsToBoundaryOf(field, components.get(i + 1))) {
                return OmtBaseTypes.untold(type.value("Name"), type, "how long " + nameOf(field) + " is");
            }
        }
        return new OmtRow("fixedRecordData", type.value("Name"), type)
                .with("encoding", "HLAfixedRecord")
                .with(fields);
    }

    private boolean padsToBoundaryOf(Node padding, Node next) {
        Matcher padsTo = PADS_TO.matcher(nameOf(padding));
        return padsTo.find() && Integer.parseInt(padsTo.group(1)) == 8 * boundaryOf(next, 0);
    }

    /** A discriminant, perhaps a length, perhaps padding, and then nothing but alternatives. */
    private OmtRow variant(Node type, List<Node> components) {
        Node discriminant = components.get(0);
        boolean hasLength = components.size() > 1 && nameOf(components.get(1)).equals("AlternativeLengthInBytes");
        List<Node> alternatives =
                components.stream().dropWhile(each -> !isAlternative(each)).toList();
        List<Node> padding = components.stream()
                .skip(hasLength ? 2 : 1)
                .takeWhile(each -> !isAlternative(each))
                .toList();
        int width = widthOf(discriminant.value("DataType"));
        long header = hasLength ? Layout.align(width, COUNT_SIZE) + COUNT_SIZE : width;
        List<Element> rows = new ArrayList<>();
        int boundary = 1;
        for (Node alternative : alternatives) {
            Matcher condition = CONDITION.matcher(alternative.value("Cardinality"));
            if (condition.matches() && condition.group(1).equals(nameOf(discriminant))) {
                rows.add(new OmtRow("alternative", nameOf(alternative), alternative)
                        .with("enumerator", condition.group(2))
                        .with("dataType", base.elementOf(alternative))
                        .described());
            }
            boundary = Math.max(boundary, boundaryOf(alternative, 0));
        }
        if (width == 0 || rows.size() < alternatives.size() || !onlyAligns(padding, header, boundary)) {
            return OmtBaseTypes.untold(type.value("Name"), type, "where the alternatives of a variant lie");
        }
        return new OmtRow("variantRecordData", type.value("Name"), type)
                .with("discriminant", nameOf(discriminant))
                .with("dataType", discriminant.value("DataType"))
                .with("encoding", hasLength ? "RPRextendedVariantRecord" : "HLAvariantRecord")
                .with(rows);
    }

    /** Whether some components are nothing but the padding that alignment gives anyway. */
    private static boolean onlyAligns(List<Node> components, long offset, int boundary) {
        long end = offset;
        for (Node each : components) {
            if (!isPadding(each) || !each.value("Cardinality").matches("\\d{0,4}")) {
                return false;
            }
            end += OmtBaseTypes.isSingle(each) ? 1 : Integer.parseInt(each.value("Cardinality"));
        }
        return end <= Layout.align(offset, boundary);
    }

    /** The size of the widest number inside a component. */
    private int boundaryOf(Node use, int depth) {
        String name = use.value("DataType");
        Node type = definitions.get(name);
        if (type == null || depth > Limits.TYPE_DEPTH) {
            return Math.max(1, OmtBaseTypes.sizeOf(name));
        }
        // The entry is there from the start, which ends the way through a type that holds itself.
        if (boundaries.putIfAbsent(name, Math.max(1, widthOf(name))) == null) {
            for (Node component : type.children("ComplexComponent")) {
                int inner = boundaryOf(component, depth + 1);
                boundaries.merge(name, inner, Math::max);
            }
        }
        return boundaries.getOrDefault(name, 1);
    }

    private static boolean isAlternative(Node component) {
        return component.value("Cardinality").contains("=");
    }

    private static boolean isPadding(Node component) {
        return component.value("DataType").equals("octet") && nameOf(component).matches("(Auto)?Padding(To)?_?\\d*");
    }

    private static String nameOf(Node component) {
        return component.value("FieldName");
    }
}
