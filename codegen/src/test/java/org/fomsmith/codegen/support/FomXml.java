package org.fomsmith.codegen.support;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.stream.Stream;

/** Small FOMs for tests. */
public final class FomXml {
    private FomXml() {}

    /** An element with children or text. */
    public static String tag(String name, String... content) {
        return "<" + name + ">" + String.join("", content) + "</" + name + ">\n";
    }

    private static String named(String element, String name, String... content) {
        return tag(element, tag("name", name), String.join("", content));
    }

    public static Path write(Path folder, String fileName, String... sections) throws IOException {
        return Files.writeString(folder.resolve(fileName), tag("objectModel", sections));
    }

    public static String objects(String... classes) {
        return tag("objects", objectClass("HLAobjectRoot", classes));
    }

    public static String objectClass(String name, String... content) {
        return named("objectClass", name, content);
    }

    public static String attribute(String name, String type) {
        return named("attribute", name, tag("dataType", type));
    }

    public static String interactions(String... classes) {
        return tag("interactions", interactionClass("HLAinteractionRoot", classes));
    }

    public static String interactionClass(String name, String... content) {
        return named("interactionClass", name, content);
    }

    public static String parameter(String name, String type) {
        return named("parameter", name, tag("dataType", type));
    }

    public static String types(String... rows) {
        return tag("dataTypes", Stream.of(rows).map(FomXml::inItsTable).toArray(String[]::new));
    }

    private static String inItsTable(String row) {
        String element = row.substring(1, row.indexOf('>'));
        return tag(element.equals("basicData") ? "basicDataRepresentations" : element + "Types", row);
    }

    public static String basic(String name, int bits, String endian, String prose) {
        return named(
                "basicData", name, tag("size", String.valueOf(bits)), tag("endian", endian), tag("encoding", prose));
    }

    /** Each enumerator is given as name=value. */
    public static String enumeration(String name, String representation, String... enumerators) {
        return named(
                "enumeratedData",
                name,
                tag("representation", representation),
                Stream.of(enumerators)
                        .map(each -> each.split("=", 2))
                        .map(pair -> named("enumerator", pair[0], tag("value", pair[1])))
                        .collect(joining()));
    }

    public static String array(String name, String element, String cardinality, String encoding) {
        return named(
                "arrayData",
                name,
                tag("dataType", element),
                tag("cardinality", cardinality),
                tag("encoding", encoding));
    }

    /** Each field is given as name:type. */
    public static String fixedRecord(String name, String... fields) {
        return named(
                "fixedRecordData",
                name,
                tag("encoding", "HLAfixedRecord"),
                Stream.of(fields)
                        .map(each -> each.split(":", 2))
                        .map(pair -> named("field", pair[0], tag("dataType", pair[1])))
                        .collect(joining()));
    }

    /** Each alternative is given as enumerators:name:type. */
    public static String variant(String name, String discriminant, String encoding, String... alternatives) {
        return named(
                "variantRecordData",
                name,
                tag("discriminant", "Kind"),
                tag("dataType", discriminant),
                tag("encoding", encoding),
                Stream.of(alternatives)
                        .map(each -> each.split(":", 3))
                        .map(parts ->
                                named("alternative", parts[1], tag("enumerator", parts[0]), tag("dataType", parts[2])))
                        .collect(joining()));
    }

    /** A class Probe with one attribute of each type, so that each has a generated codec. */
    public static String probe(Collection<String> types) {
        return objects(objectClass(
                "Probe", types.stream().map(type -> attribute(type, type)).toArray(String[]::new)));
    }
}
