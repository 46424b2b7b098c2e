package org.fomsmith.codegen.internal.docs;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.docs.Page.Entry;
import org.fomsmith.codegen.internal.docs.Page.Fact;
import org.fomsmith.codegen.internal.docs.Page.Group;
import org.fomsmith.codegen.internal.docs.Page.Link;
import org.fomsmith.codegen.internal.docs.Page.Row;
import org.fomsmith.codegen.internal.docs.Page.Table;
import org.fomsmith.codegen.internal.names.Scope;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.parser.internal.layout.Layout;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.parser.internal.model.Types;

/** Describes the data types for the page. */
final class TypeEntries {
    private static final Map<Class<?>, String> KINDS = Map.of(
            DataType.FixedRecord.class, "Fixed records",
            DataType.Variant.class, "Variant records",
            DataType.Array.class, "Arrays",
            DataType.Enumeration.class, "Enumerations",
            DataType.Scalar.class, "Simple and basic types",
            DataType.Opaque.class, "Raw types");

    private final JavaModel java;
    private final Types types;
    private final Origins origins;
    private final Pictures pictures;
    /** The members that reach each type, at any depth. */
    private final Map<String, Set<Link>> users = new HashMap<>();
    /** The types that hold each type directly. */
    private final Map<String, Set<Link>> holders = new HashMap<>();

    TypeEntries(JavaModel java, Origins origins) {
        this.java = java;
        this.types = java.model().types();
        this.origins = origins;
        this.pictures = new Pictures(java.forms(), type -> Links.toType(type).anchor());
        for (FomClass owner : java.model().allClasses()) {
            for (Member member : owner.members()) {
                types.reachedFrom(List.of(member.type()))
                        .all()
                        .forEach(type -> linksOf(type.name(), users).add(Links.toMember(owner, member)));
            }
        }
        types.all()
                .forEach(holder ->
                        holder.parts().forEach(part -> linksOf(part, holders).add(Links.toType(holder.name()))));
    }

    private static Set<Link> linksOf(String type, Map<String, Set<Link>> byType) {
        return byType.computeIfAbsent(type, name -> new LinkedHashSet<>());
    }

    List<Group> groups() {
        Map<String, List<Entry>> byKind = new TreeMap<>();
        types.all()
                .forEach(type -> byKind.computeIfAbsent(
                                requireNonNull(KINDS.get(type.getClass())), kind -> new ArrayList<>())
                        .add(describe(type)));
        return byKind.entrySet().stream()
                .map(each -> new Group(each.getKey(), each.getValue()))
                .toList();
    }

    private Entry describe(DataType type) {
        List<Fact> facts = new ArrayList<>();
        if (!(type instanceof DataType.Opaque)) {
            Layout layout = java.forms().layouts().of(type.name());
            facts.add(Fact.of(
                    "Size",
                    (layout.fixed() ? "" : "at least ") + layout.minSize() + " byte(s), on a boundary of "
                            + layout.boundary()));
        }
        facts.addAll(encoding(type));
        facts.add(Fact.of("In Java", Snippets.plain(java.forms().memberType(type.name()))));
        facts.add(origins.place(type.declaration()));
        facts.add(new Fact("Part of", List.copyOf(linksOf(type.name(), holders))));
        facts.add(new Fact("Used by", List.copyOf(linksOf(type.name(), users))));
        return new Entry(
                Links.toType(type.name()),
                0,
                "data type",
                origins.prose(type.declaration()),
                facts,
                pictures.of(type),
                parts(type));
    }

    private static List<Fact> encoding(DataType type) {
        if (type instanceof DataType.Scalar scalar) {
            return List.of(Fact.of("Encoding", scalar.primitive().toString()), Fact.of("Units", scalar.units()));
        }
        if (type instanceof DataType.Enumeration enumeration) {
            return List.of(Fact.of("Encoding", enumeration.primitive().toString()));
        }
        if (type instanceof DataType.Array array) {
            return List.of(
                    Fact.of("Encoding", inWords(array.encoding())),
                    new Fact("Element", List.of(Links.toType(array.element()))),
                    Fact.of("Length", array.cardinality().toString()));
        }
        return type instanceof DataType.Variant variant
                ? List.of(
                        Fact.of("Encoding", inWords(variant.encoding())),
                        new Fact("Discriminant", List.of(Links.toType(variant.discriminantType()))))
                : List.of();
    }

    private static String inWords(DataType.ArrayEncoding encoding) {
        return switch (encoding) {
            case FIXED -> "HLAfixedArray: the elements alone";
            case VARIABLE -> "HLAvariableArray: a count, then the elements";
            case LENGTHLESS -> "RPRlengthlessArray: elements up to the end of the value, unless a field counts them";
            case NULL_TERMINATED -> "RPRnullTerminatedArray: the elements, then a zero";
            case PADDING_TO_32 -> "RPRpaddingTo32Array: zeros up to a multiple of 4 bytes";
            case PADDING_TO_64 -> "RPRpaddingTo64Array: zeros up to a multiple of 8 bytes";
        };
    }

    private static String inWords(DataType.VariantEncoding encoding) {
        return switch (encoding) {
            case PLAIN -> "HLAvariantRecord: the discriminant, then the alternative";
            case RPR_EXTENDED -> "RPRextendedVariantRecord: the discriminant, a length, then the alternative";
            case HLA_EXTENDABLE -> "HLAextendableVariantRecord: the discriminant, a length, then the alternative";
        };
    }

    private List<Table> parts(DataType type) {
        // Padding fields and alternatives may share a name.
        Scope anchors = Scope.ofMembers();
        if (type instanceof DataType.Enumeration enumeration) {
            return table(
                    "Enumerators",
                    "Value",
                    enumeration.enumerators().stream()
                            .map(each -> row(type, each.declaration(), values(enumeration, each), List.of(), anchors)));
        }
        if (type instanceof DataType.FixedRecord record) {
            return table(
                    "Fields",
                    "Type",
                    record.fields().stream()
                            .map(each -> row(type, each.declaration(), Links.toType(each.type()), List.of(), anchors)));
        }
        if (type instanceof DataType.Variant variant) {
            return table(
                    "Alternatives",
                    "Type",
                    variant.alternatives().stream()
                            .map(each -> row(
                                    type,
                                    each.declaration(),
                                    Links.toType(each.type()),
                                    List.of(selectors(variant, each)),
                                    anchors)));
        }
        return List.of();
    }

    private static List<Table> table(String title, String column, Stream<Row> rows) {
        return List.of(new Table(Links.text(title), column, rows.toList()));
    }

    /** A part's module is shown where it is not the type's. */
    private Row row(DataType owner, Declaration part, Link value, List<Fact> given, Scope anchors) {
        List<Fact> facts = new ArrayList<>(given);
        if (!part.location().file().equals(owner.declaration().location().file())) {
            facts.add(origins.place(part));
        }
        String anchor = Links.toRow(Links.toType(owner.name()), anchors.claim(part.name()))
                .anchor();
        return new Row(new Link(part.name(), anchor), value, origins.prose(part), facts);
    }

    private static Link values(DataType.Enumeration enumeration, DataType.Enumerator enumerator) {
        boolean signed = enumeration.primitive().kind() == Primitive.Kind.SIGNED;
        return Links.text(enumerator.values().stream()
                .map(value -> signed ? Long.toString(value) : Long.toUnsignedString(value))
                .collect(joining(", ")));
    }

    private Fact selectors(DataType.Variant variant, DataType.Alternative alternative) {
        if (alternative.other()) {
            return Fact.of("Selected by", "any other value");
        }
        DataType.Enumeration discriminant = (DataType.Enumeration) types.get(variant.discriminantType());
        Set<Long> values = Set.copyOf(alternative.values());
        return new Fact(
                "Selected by",
                discriminant.enumerators().stream()
                        .filter(each -> each.values().stream().anyMatch(values::contains))
                        .map(each -> Links.toRow(
                                Links.toType(discriminant.name()),
                                each.declaration().name()))
                        .toList());
    }
}
