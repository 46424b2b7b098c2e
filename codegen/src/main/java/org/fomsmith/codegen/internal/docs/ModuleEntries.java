package org.fomsmith.codegen.internal.docs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.codegen.internal.docs.Page.Entry;
import org.fomsmith.codegen.internal.docs.Page.Fact;
import org.fomsmith.codegen.internal.docs.Page.Group;
import org.fomsmith.codegen.internal.docs.Page.Link;
import org.fomsmith.codegen.internal.docs.Page.Prose;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.ObjectModel;
import org.fomsmith.parser.internal.module.FomModule;
import org.fomsmith.parser.internal.xml.Element;

/** Describes each module for the page, with what it defines. */
final class ModuleEntries {
    private ModuleEntries() {}

    static Group group(List<FomModule> modules, ObjectModel model, Origins origins) {
        Map<String, List<Link>> classes = new HashMap<>();
        Map<String, List<Link>> additions = new HashMap<>();
        Map<String, List<Link>> types = new HashMap<>();
        for (FomClass type : model.allClasses()) {
            add(type.declaration(), Links.toClass(type), classes);
            type.members().stream()
                    .filter(member -> !fileOf(member.declaration()).equals(fileOf(type.declaration())))
                    .forEach(member -> add(member.declaration(), Links.toMember(type, member), additions));
        }
        model.types().all().forEach(type -> add(type.declaration(), Links.toType(type.name()), types));

        List<Entry> entries = new ArrayList<>();
        for (FomModule module : modules) {
            Location place = module.document().location();
            Element identity = module.document().child("modelIdentification").orElse(module.document());
            entries.add(new Entry(
                    origins.moduleOf(place),
                    0,
                    "module",
                    new Prose(identity.childText("description"), List.of()),
                    List.of(
                            Fact.of("Model", identity.childText("name")),
                            Fact.of("Version", identity.childText("version")),
                            new Fact("Classes", classes.getOrDefault(place.file(), List.of())),
                            new Fact("Further members", additions.getOrDefault(place.file(), List.of())),
                            new Fact("Data types", types.getOrDefault(place.file(), List.of()))),
                    List.of(),
                    List.of()));
        }
        return new Group("Modules", entries);
    }

    private static void add(Declaration declaration, Link link, Map<String, List<Link>> byFile) {
        byFile.computeIfAbsent(fileOf(declaration), file -> new ArrayList<>()).add(link);
    }

    private static String fileOf(Declaration declaration) {
        return declaration.location().file();
    }
}
