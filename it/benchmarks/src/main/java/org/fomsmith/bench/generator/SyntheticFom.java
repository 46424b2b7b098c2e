package org.fomsmith.bench.generator;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A FOM with a multiple of RPR 2.0's numbers of classes, members and data types. */
final class SyntheticFom {
    private static final int ENUMERATORS = 40;
    private static final int FIELDS = 6;
    private static final int SUBCLASSES = 7;

    private final int scale;

    private SyntheticFom(int scale) {
        this.scale = scale;
    }

    static Path write(Path folder, int scale) throws IOException {
        return Files.writeString(folder.resolve("Synthetic.xml"), new SyntheticFom(scale).xml());
    }

    private String xml() {
        return tag(
                "objectModel",
                tag("objects", tree("objectClass", "HLAobjectRoot", "Thing", 63, "attribute", 5)),
                tag("interactions", tree("interactionClass", "HLAinteractionRoot", "Event", 78, "parameter", 4)),
                tag(
                        "dataTypes",
                        tag("enumeratedDataTypes", times(92 * scale, SyntheticFom::enumeration)),
                        tag(
                                "arrayDataTypes",
                                times(
                                        59 * scale,
                                        i -> typed(
                                                "arrayData",
                                                "List" + i,
                                                "Record" + i,
                                                tag("cardinality", "Dynamic"),
                                                tag("encoding", "HLAvariableArray")))),
                        tag("fixedRecordDataTypes", times(80 * scale, SyntheticFom::record)),
                        tag("variantRecordDataTypes", times(9 * scale, SyntheticFom::variant))));
    }

    private String tree(String kind, String root, String name, int classes, String member, int members) {
        IntFunction<String> content = i -> tag("name", name + i)
                + times(members, m -> typed(member, name + i + "Part" + m, anyType(i * members + m)));
        return tag(
                kind,
                tag("name", root),
                times(
                        classes * scale / SUBCLASSES,
                        group -> tag(
                                kind,
                                content.apply(group * SUBCLASSES),
                                times(
                                        SUBCLASSES - 1,
                                        child -> tag(kind, content.apply(group * SUBCLASSES + 1 + child))))));
    }

    private String anyType(int number) {
        return switch (number % 5) {
            case 0 -> "Choice" + number % (92 * scale);
            case 1 -> "Record" + number % (80 * scale);
            case 2 -> "List" + number % (59 * scale);
            case 3 -> "Either" + number % (9 * scale);
            default -> "HLAfloat64BE";
        };
    }

    private static String enumeration(int i) {
        return tag(
                "enumeratedData",
                tag("name", "Choice" + i),
                tag("representation", "HLAinteger32BE"),
                times(
                        ENUMERATORS,
                        value -> tag(
                                "enumerator", tag("name", "Option" + value), tag("value", Integer.toString(value)))));
    }

    private static String record(int i) {
        List<String> types = List.of(
                "HLAoctet",
                "HLAfloat32BE",
                "Choice" + i,
                "HLAinteger16BE",
                i % 4 == 0 ? "HLAunicodeString" : "Record" + (i - 1),
                "HLAfloat64BE");
        return tag(
                "fixedRecordData",
                tag("name", "Record" + i),
                tag("encoding", "HLAfixedRecord"),
                times(FIELDS, field -> typed("field", "Field" + field, types.get(field))));
    }

    private static String variant(int i) {
        return typed(
                "variantRecordData",
                "Either" + i,
                "Choice" + i,
                tag("discriminant", "Which"),
                tag("encoding", "HLAvariantRecord"),
                times(
                        FIELDS,
                        option -> typed(
                                "alternative",
                                "Case" + option,
                                "Record" + (i + option),
                                tag("enumerator", "Option" + option))));
    }

    private static String typed(String element, String name, String type, String... more) {
        return tag(
                element,
                tag("name", name),
                tag("dataType", type),
                tag("semantics", "What " + name + " stands for."),
                String.join("", more));
    }

    private static String times(int count, IntFunction<String> element) {
        return IntStream.range(0, count).mapToObj(element).collect(joining("\n"));
    }

    private static String tag(String name, String... content) {
        return "<" + name + ">" + String.join("", content) + "</" + name + ">";
    }
}
