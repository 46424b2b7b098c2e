package org.fomsmith.parser.internal.format;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fomsmith.parser.internal.format.Parentheses.Node;
import org.fomsmith.parser.internal.module.TypeDefinition;
import org.fomsmith.parser.internal.xml.Element;

/** The types that an OMT file uses without defining them: its base types, those with units, and arrays. */
final class OmtBaseTypes {
    /** Marks a row that was made here, and that goes if nothing uses it. */
    static final String MADE_UP = "madeUp";

    private record Base(String name, int size) {}

    private static final Map<String, Base> NUMBERS = Map.of(
            "octet", new Base("HLAoctet", 1),
            "char", new Base("HLAASCIIchar", 1),
            "short", new Base("HLAinteger16BE", 2),
            "long", new Base("HLAinteger32BE", 4),
            "long long", new Base("HLAinteger64BE", 8),
            "unsigned short", new Base("OMTunsignedShort", 2),
            "unsigned long", new Base("OMTunsignedLong", 4),
            "unsigned long long", new Base("OMTunsignedLongLong", 8),
            "float", new Base("HLAfloat32BE", 4),
            "double", new Base("HLAfloat64BE", 8));
    private static final Pattern EXACT = Pattern.compile("\\d+");
    private static final Pattern RANGE = Pattern.compile("(\\d+) ?(?:\\+|(?:-|\\.\\.) ?(\\d+))");

    private final Map<String, Element> rows = new LinkedHashMap<>();
    private final Map<List<String>, String> withUnits = new HashMap<>();

    Collection<Element> rows() {
        return rows.values();
    }

    /** Zero for all but numbers and characters. */
    static int sizeOf(String type) {
        Base base = NUMBERS.get(type);
        return base == null ? 0 : base.size();
    }

    static boolean isSingle(Node use) {
        return use.value("Cardinality").matches("(?i)1|N/?A|");
    }

    static boolean isUnbounded(Node use) {
        return use.value("Cardinality").matches("\\d+ ?\\+");
    }

    /** The type of one value of a member or a component, whatever its cardinality. */
    String elementOf(Node use) {
        String type = use.value("DataType");
        String units = use.value("Units");
        if (sizeOf(type) > 0) {
            return units.matches("(?i)N/?A|") ? number(type, use) : measured(number(type, use), units, use);
        }
        return switch (type) {
            case "string" -> add(string("OMTstring", use));
            case "boolean" -> add(untold("boolean", use, "how many bytes a boolean takes"));
            case "any" -> "";
            default -> type;
        };
    }

    String number(String type, Node use) {
        Base base = requireNonNull(NUMBERS.get(type));
        return type.startsWith("unsigned")
                ? add(new OmtRow("basicData", base.name(), use)
                        .with("size", String.valueOf(8 * base.size()))
                        .with("interpretation", "Unsigned integer")
                        .with("endian", "Big")
                        .with("encoding", "The " + type + " of HLA 1.3"))
                : base.name();
    }

    private String measured(String number, String units, Node use) {
        return withUnits.computeIfAbsent(List.of(number, units), key -> {
            String wish = number + "_" + units.replaceAll("\\W+", "");
            String name = rows.containsKey(wish) ? wish + "_" + rows.size() : wish;
            return add(new OmtRow("simpleData", name, use)
                    .with("representation", number)
                    .with("units", units));
        });
    }

    /** The type of a member or a component with its cardinality. */
    String of(Node use) {
        if (isSingle(use)) {
            return elementOf(use);
        }
        String suffix = use.value("Cardinality").replace("+", "OrMore").replaceAll("\\W+", "_");
        return add(array(elementOf(use) + "_x" + suffix, use, use));
    }

    /** An array that nothing precedes: a fixed one, or one that runs to the end of the value. */
    OmtRow array(String name, Node definition, Node use) {
        return array(
                name,
                definition,
                use,
                EXACT.matcher(use.value("Cardinality")).matches() ? "HLAfixedArray" : "RPRlengthlessArray");
    }

    OmtRow array(String name, Node definition, Node use, String encoding) {
        String cardinality = use.value("Cardinality");
        Matcher range = RANGE.matcher(cardinality);
        if (range.matches()) {
            String max = range.group(2) == null ? String.valueOf(Integer.MAX_VALUE) : range.group(2);
            cardinality = "[" + range.group(1) + ".." + max + "]";
        } else if (!EXACT.matcher(cardinality).matches()) {
            return untold(name, definition, "what the cardinality \"" + cardinality + "\" means");
        }
        return arrayRow(name, definition, elementOf(use), cardinality, encoding);
    }

    static OmtRow string(String name, Node definition) {
        return arrayRow(name, definition, "HLAASCIIchar", "Dynamic", "RPRnullTerminatedArray");
    }

    /** A type whose bytes the file does not determine. As IEEE 1516 allows, its encoding is given in prose. */
    static OmtRow untold(String name, Node definition, String what) {
        return arrayRow(name, definition, "HLAoctet", "Dynamic", TypeDefinition.Array.UNTOLD + what);
    }

    private static OmtRow arrayRow(String name, Node definition, String element, String cardinality, String encoding) {
        return new OmtRow("arrayData", name, definition)
                .with("dataType", element)
                .with("cardinality", cardinality)
                .with("encoding", encoding);
    }

    private String add(OmtRow builder) {
        Element row = builder.with(MADE_UP, "true").bare();
        String name = row.childText("name");
        rows.putIfAbsent(name, row);
        return name;
    }
}
