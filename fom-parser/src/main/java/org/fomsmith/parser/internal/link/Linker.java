package org.fomsmith.parser.internal.link;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.merge.MergedFom;
import org.fomsmith.parser.internal.model.ClassKind;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.model.ObjectModel;
import org.fomsmith.parser.internal.model.Presence;
import org.fomsmith.parser.internal.model.Tag;
import org.fomsmith.parser.internal.model.Types;
import org.fomsmith.parser.internal.module.ClassDefinition;
import org.fomsmith.parser.internal.module.MemberDefinition;
import org.fomsmith.parser.internal.module.Text;
import org.jspecify.annotations.Nullable;

/** Turns merged definitions into a model in which every name resolves. */
public final class Linker {
    /** A model, and the faults that were worked around to make it. */
    public record Linked(ObjectModel model, Faults faults) {}

    private final MergedFom merged;
    private final Faults faults;

    private final Diagnostics diagnostics;
    private final Map<String, FomClass> byName = new HashMap<>();

    private Linker(MergedFom merged, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        this.merged = merged;
        this.faults = new Faults(merged.types());
    }

    /**
     * Links a FOM.
     *
     * @param counts the user's rules for lengthless arrays that a sibling field counts
     */
    public static Linked link(MergedFom merged, List<String> counts, Diagnostics diagnostics) {
        Linker linker = new Linker(merged, diagnostics);
        Counts rules = Counts.parse(counts, merged.types(), diagnostics);
        Map<String, DataType> types = new TypeLinker(merged.types(), rules, linker.faults).linkAll();
        List<FomClass> objectClasses = linker.classes(merged.objectRoot(), ClassKind.OBJECT);
        List<FomClass> interactionClasses = linker.classes(merged.interactionRoot(), ClassKind.INTERACTION);
        Types decodable = Decodability.enforce(types, linker.faults);
        return new Linked(
                new ObjectModel(
                        objectClasses, interactionClasses, decodable, merged.dimensions(), linker.tags(decodable)),
                linker.faults);
    }

    /** Where modules differ, the first tag that has a timestamp counts, or else the first. */
    private Map<Tag.Kind, Tag> tags(Types types) {
        Map<Tag.Kind, Tag> tags = new EnumMap<>(Tag.Kind.class);
        merged.tagTypes()
                .forEach((kind, declared) -> declared.stream()
                        .map(type -> new Tag(
                                type.value(),
                                type.location(),
                                types.reachedFrom(types.find(type.value()).stream()
                                        .map(DataType::name)
                                        .toList())))
                        .min(Comparator.comparing(tag -> tag.timestamp() == Tag.Timestamp.NONE))
                        .ifPresent(tag -> tags.put(kind, tag)));
        return Collections.unmodifiableMap(tags);
    }

    private List<FomClass> classes(ClassDefinition root, ClassKind kind) {
        List<FomClass> classes = new ArrayList<>();
        addTree(root, null, Map.of(), kind, classes);
        return List.copyOf(classes);
    }

    private void addTree(
            ClassDefinition definition,
            @Nullable FomClass parent,
            Map<String, MemberDefinition> inherited,
            ClassKind kind,
            List<FomClass> classes) {
        String qualifiedName = parent == null ? definition.name() : parent.qualifiedName() + "." + definition.name();
        String ownerInWords = kind.memberWord() + " " + definition.name();
        Map<String, MemberDefinition> visible = new HashMap<>(inherited);
        Set<String> required =
                kind == ClassKind.INTERACTION ? WarfareParameters.requiredIn(definition, inherited.values()) : Set.of();
        List<Member> members = new ArrayList<>();
        for (MemberDefinition member : definition.members()) {
            MemberDefinition above = visible.putIfAbsent(member.name(), member);
            if (above == null) {
                members.add(new Member(
                        member.declaration(),
                        typeOf(member, ownerInWords, qualifiedName),
                        required.contains(member.name()) ? Presence.REQUIRED : member.presence()));
            } else if (!member.type().isAbsent()
                    && !member.type().value().equals(above.type().value())) {
                faults.inClass(qualifiedName, redeclared(member, ownerInWords, above));
            }
        }
        FomClass linked = new FomClass(definition.declaration(), qualifiedName, parent, List.copyOf(members));
        FomClass twin = byName.putIfAbsent(qualifiedName, linked);
        if (twin != null) {
            diagnostics.error(
                    Code.CONFLICTING_DEFINITION,
                    definition.declaration().location(),
                    "A dot in a name makes this class and the one at "
                            + twin.declaration().location() + " both " + qualifiedName + ". Rename one.");
        }
        classes.add(linked);
        definition.children().forEach(child -> addTree(child, linked, visible, kind, classes));
    }

    private static Diagnostic redeclared(MemberDefinition member, String ownerInWords, MemberDefinition above) {
        return Diagnostic.error(
                Code.REDECLARED,
                member.declaration().location(),
                "The %s.%s is %s here, but it is inherited, and is %s at %s. Remove it here, or give both one type in %s."
                        .formatted(
                                ownerInWords,
                                member.name(),
                                member.typeInWords(),
                                above.typeInWords(),
                                above.declaration().location(),
                                Setting.MEMBERS));
    }

    private String typeOf(MemberDefinition member, String ownerInWords, String qualifiedName) {
        Text type = member.type();
        if (merged.types().containsKey(type.value())) {
            return type.value();
        }
        String what = "The " + ownerInWords + "." + member.name();
        faults.inClass(
                qualifiedName,
                type.isAbsent()
                        ? Diagnostic.warning(
                                Code.NO_TYPE,
                                type.location(),
                                what + " has no data type, so its value is raw bytes. " + Setting.MEMBERS
                                        + " can give it one.")
                        : TypeLinker.undefined(what, type, merged.types().keySet()));
        return Types.UNTYPED;
    }
}
