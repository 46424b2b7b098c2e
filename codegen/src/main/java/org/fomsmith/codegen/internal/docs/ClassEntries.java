package org.fomsmith.codegen.internal.docs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.docs.Page.Entry;
import org.fomsmith.codegen.internal.docs.Page.Fact;
import org.fomsmith.codegen.internal.docs.Page.Group;
import org.fomsmith.codegen.internal.docs.Page.Link;
import org.fomsmith.codegen.internal.docs.Page.Row;
import org.fomsmith.codegen.internal.docs.Page.Table;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;

/** Describes the object and interaction classes for the page. */
final class ClassEntries {
    private final JavaModel java;
    private final Origins origins;
    private final Map<String, List<Link>> subclasses = new HashMap<>();

    ClassEntries(JavaModel java, Origins origins) {
        this.java = java;
        this.origins = origins;
        for (FomClass each : java.model().allClasses()) {
            FomClass parent = each.parent();
            if (parent != null) {
                subclasses
                        .computeIfAbsent(parent.qualifiedName(), name -> new ArrayList<>())
                        .add(Links.toClass(each));
            }
        }
    }

    List<Group> groups() {
        return List.of(
                new Group(
                        "Object classes",
                        java.model().objectClasses().stream()
                                .map(this::describe)
                                .toList()),
                new Group(
                        "Interaction classes",
                        java.model().interactionClasses().stream()
                                .map(this::describe)
                                .toList()));
    }

    private Entry describe(FomClass type) {
        List<FomClass> lineage = type.lineage();
        List<Fact> facts = new ArrayList<>();
        facts.add(new Fact(
                "Inherits from",
                lineage.subList(0, lineage.size() - 1).stream()
                        .map(Links::toClass)
                        .toList()));
        facts.add(new Fact("Subclasses", subclasses.getOrDefault(type.qualifiedName(), List.of())));
        if (type.hasCode()) {
            facts.add(Fact.of("In Java", java.names().tree(type).of(type).simpleName()));
        }
        facts.addAll(origins.delivery(type.declaration()));
        facts.add(modulesOf(type));

        List<Table> tables = new ArrayList<>();
        for (FomClass owner : lineage) {
            Link title = owner.qualifiedName().equals(type.qualifiedName())
                    ? Links.text("Own " + type.kind().memberWord() + "s")
                    : new Link(
                            "Inherited from " + owner.name(),
                            Links.toClass(owner).anchor());
            tables.add(
                    0,
                    new Table(
                            title,
                            "Type",
                            owner.members().stream()
                                    .map(member -> row(type, member))
                                    .toList()));
        }
        return new Entry(
                Links.toClass(type),
                lineage.size() - 1,
                type.kind().word() + " class",
                origins.prose(type.declaration()),
                facts,
                List.of(),
                tables);
    }

    /** Where several modules add members, each is given with its share, the largest first. */
    private Fact modulesOf(FomClass type) {
        Map<Link, Integer> shares = new LinkedHashMap<>();
        type.members()
                .forEach(member ->
                        shares.merge(origins.moduleOf(member.declaration().location()), 1, Integer::sum));
        if (shares.size() <= 1) {
            return origins.place(type.declaration());
        }
        return new Fact(
                "Defined in",
                shares.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                        .map(share -> new Link(
                                share.getKey().text() + " (" + share.getValue() + ")",
                                share.getKey().anchor()))
                        .toList());
    }

    private Row row(FomClass shownIn, Member member) {
        List<Fact> facts = new ArrayList<>(origins.delivery(member.declaration()));
        if (member.presence().isRequired()) {
            facts.add(Fact.of("Required", "yes"));
        } else if (!member.presence().statedDefault().isEmpty()) {
            facts.add(Fact.of("Default", member.presence().statedDefault()));
        }
        facts.add(origins.place(member.declaration()));
        return new Row(
                Links.toRow(Links.toClass(shownIn), member.name()),
                Links.toType(member.type()),
                origins.prose(member.declaration()),
                facts);
    }
}
