package org.fomsmith.codegen.internal.docs;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.docs.Page.Entry;
import org.fomsmith.codegen.internal.docs.Page.Fact;
import org.fomsmith.codegen.internal.docs.Page.Group;
import org.fomsmith.codegen.internal.docs.Page.Link;
import org.fomsmith.codegen.internal.docs.Page.Table;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.layout.Layout;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.model.FomClass;

/** Describes each class and data type of a FOM for the page. */
final class Entries {
    private static final Map<Class<?>, String> KINDS = Map.of(
            DataType.FixedRecord.class, "Fixed records",
            DataType.Variant.class, "Variant records",
            DataType.Array.class, "Arrays",
            DataType.Enumeration.class, "Enumerations",
            DataType.Scalar.class, "Simple and basic types",
            DataType.Opaque.class, "Raw types");

    private final JavaModel java;
    private final Pictures pictures;
    private final Map<String, Set<Link>> usedBy = new HashMap<>();

    Entries(JavaModel java) {
        this.java = java;
        this.pictures = new Pictures(java.forms(), type -> typeLink(type).anchor());
        java.model()
                .allClasses()
                .forEach(owner -> owner.members()
                        .forEach(member -> users(member.type())
                                .add(new Link(
                                        owner.name() + "." + member.name(),
                                        classLink(owner).anchor()))));
        java.model()
                .types()
                .all()
                .forEach(holder -> holder.parts().forEach(part -> users(part).add(typeLink(holder.name()))));
    }

    private Set<Link> users(String type) {
        return usedBy.computeIfAbsent(type, name -> new LinkedHashSet<>());
    }

    List<Group> groups() {
        List<Group> groups = new ArrayList<>(List.of(
                new Group(
                        "Object classes",
                        java.model().objectClasses().stream()
                                .map(this::describe)
                                .toList()),
                new Group(
                        "Interaction classes",
                        java.model().interactionClasses().stream()
                                .map(this::describe)
                                .toList())));
        java.model().types().all().stream()
                .collect(Collectors.groupingBy(
                        Entries::kind, TreeMap::new, Collectors.mapping(this::describe, Collectors.toList())))
                .forEach((kind, entries) -> groups.add(new Group(kind, entries)));
        return groups;
    }

    private static String kind(DataType type) {
        return requireNonNull(KINDS.get(type.getClass()));
    }

    private Entry describe(FomClass type) {
        List<FomClass> lineage = type.lineage();
        List<Fact> facts = new ArrayList<>();
        facts.add(new Fact(
                "Inherits from",
                lineage.subList(0, lineage.size() - 1).stream()
                        .map(Entries::classLink)
                        .toList()));
        facts.add(new Fact(
                "Subclasses",
                java.model().classes(type.kind()).stream()
                        .filter(each -> each.qualifiedName().equals(type.qualifiedName() + "." + each.name()))
                        .map(Entries::classLink)
                        .toList()));
        if (type.hasCode()) {
            facts.add(fact("In Java", java.names().tree(type).of(type).simpleName()));
        }
        facts.add(source(type.declaration()));
        List<Table> tables = new ArrayList<>();
        for (FomClass owner : lineage) {
            Link title = owner.equals(type)
                    ? text("Own " + type.kind().memberWord() + "s")
                    : new Link(
                            "Inherited from " + owner.name(), classLink(owner).anchor());
            tables.add(
                    0,
                    new Table(
                            title,
                            List.of("Name", "Type", "Semantics"),
                            owner.members().stream()
                                    .map(member -> row(member.declaration(), typeLink(member.type())))
                                    .toList()));
        }
        return new Entry(
                classLink(type),
                lineage.size() - 1,
                type.kind().word() + " class",
                type.declaration().semantics(),
                facts,
                List.of(),
                tables);
    }

    private Entry describe(DataType type) {
        List<Fact> facts = new ArrayList<>();
        if (!(type instanceof DataType.Opaque)) {
            Layout layout = java.forms().layouts().of(type.name());
            facts.add(fact(
                    "Size",
                    (layout.fixed() ? "" : "at least ") + layout.minSize() + " byte(s), on a boundary of "
                            + layout.boundary()));
        }
        List<Table> tables = new ArrayList<>();
        if (type instanceof DataType.Scalar scalar) {
            facts.add(fact("Encoding", scalar.primitive().toString()));
            facts.add(fact("Units", scalar.units()));
        } else if (type instanceof DataType.Enumeration enumeration) {
            facts.add(fact("Encoding", enumeration.primitive().toString()));
            tables.add(new Table(
                    text("Enumerators"),
                    List.of("Name", "Value"),
                    enumeration.enumerators().stream()
                            .map(each -> List.of(
                                    text(each.declaration().name()),
                                    text(each.values().stream()
                                            .map(String::valueOf)
                                            .collect(joining(", ")))))
                            .toList()));
        } else if (type instanceof DataType.Array array) {
            facts.add(new Fact("Element", List.of(typeLink(array.element()))));
            facts.add(fact("Length", array.cardinality().toString()));
        } else if (type instanceof DataType.FixedRecord record) {
            tables.add(new Table(
                    text("Fields"),
                    List.of("Name", "Type", "Semantics"),
                    record.fields().stream()
                            .map(field -> row(field.declaration(), typeLink(field.type())))
                            .toList()));
        } else if (type instanceof DataType.Variant variant) {
            facts.add(new Fact("Discriminant", List.of(typeLink(variant.discriminantType()))));
            tables.add(new Table(
                    text("Alternatives"),
                    List.of("Name", "Selected by", "Type", "Semantics"),
                    variant.alternatives().stream()
                            .map(each -> row(each.declaration(), text(selectors(variant, each)), typeLink(each.type())))
                            .toList()));
        }
        facts.add(fact("In Java", Snippets.plain(java.forms().memberType(type.name()))));
        facts.add(source(type.declaration()));
        facts.add(new Fact("Used by", List.copyOf(users(type.name()))));
        return new Entry(
                typeLink(type.name()),
                0,
                "data type",
                type.declaration().semantics(),
                facts,
                pictures.of(type),
                tables);
    }

    private String selectors(DataType.Variant variant, DataType.Alternative alternative) {
        DataType.Enumeration discriminant =
                (DataType.Enumeration) java.model().types().get(variant.discriminantType());
        return alternative.other()
                ? "any other value"
                : discriminant.enumerators().stream()
                        .filter(each -> !Collections.disjoint(each.values(), alternative.values()))
                        .map(each -> each.declaration().name())
                        .collect(joining(", "));
    }

    private static List<Link> row(Declaration declaration, Link... middle) {
        List<Link> row = new ArrayList<>(List.of(text(declaration.name())));
        row.addAll(List.of(middle));
        row.add(text(declaration.semantics()));
        return row;
    }

    /** Without its folder, so that the page is the same on every machine. */
    private static Fact source(Declaration declaration) {
        Location location = declaration.location();
        return fact(
                "Defined in",
                location.file().replaceFirst(".*[/\\\\]", "")
                        + (location.line() == 0 ? "" : ", line " + location.line()));
    }

    private static Fact fact(String label, String value) {
        return new Fact(label, value.isEmpty() ? List.of() : List.of(text(value)));
    }

    private static Link text(String text) {
        return new Link(text, "");
    }

    private static Link classLink(FomClass type) {
        return new Link(type.name(), anchor(type.qualifiedName()));
    }

    private static Link typeLink(String type) {
        return new Link(type, anchor("type." + type));
    }

    private static String anchor(String name) {
        return name.chars()
                .mapToObj(each -> each < 128 && (Character.isLetterOrDigit(each) || each == '.' || each == '_')
                        ? Character.toString(each)
                        : "-" + each + "-")
                .collect(joining());
    }
}
