package org.fomsmith.parser.internal.merge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.diagnostic.Rules;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.diagnostic.Suggestion;
import org.fomsmith.parser.internal.model.ObjectModel;
import org.fomsmith.parser.internal.module.FomModule;
import org.fomsmith.parser.internal.module.MemberDefinition;
import org.fomsmith.parser.internal.module.Text;

/** The user's rules that give single attributes and parameters a type, in place of the FOM's. */
public final class MemberTypes {
    private static final Location SETTING = Setting.MEMBERS.location();
    private static final String FORM = "Class.Member = Type, or Class.Member = com.example.Value";

    /** By the member's qualified name. */
    private final SortedMap<String, String> types = new TreeMap<>();

    private MemberTypes() {}

    /** The left side of a rule is the end of a qualified name, long enough to be unique. */
    public static MemberTypes of(
            List<String> rules, List<FomModule> modules, Set<String> definedTypes, Diagnostics diagnostics) {
        MemberTypes result = new MemberTypes();
        Map<String, Set<String>> byEnding = new HashMap<>();
        if (!rules.isEmpty()) {
            modules.forEach(module -> module.classes()
                    .forEach((owner, definition) ->
                            definition.members().forEach(member -> index(owner + "." + member.name(), byEnding))));
        }
        Rules.pairs(rules, SETTING, FORM, diagnostics).forEach((key, type) -> {
            Set<String> matching = byEnding.getOrDefault(key, Set.of());
            if (matching.isEmpty()) {
                diagnostics.add(fault("No class declares the member " + key + ".")
                        .followedBy(() -> Suggestion.nearest(key, byEnding.keySet())));
            } else if (matching.size() > 1) {
                diagnostics.add(fault(key + " could be any of " + matching + ". Write one of those."));
            } else if (!definedTypes.contains(type)) {
                diagnostics.add(fault(key + " cannot be of the type " + type + ", which no module defines.")
                        .followedBy(() -> Suggestion.nearest(type, definedTypes)));
            } else if (!type.equals(
                    result.types.computeIfAbsent(matching.iterator().next(), name -> type))) {
                diagnostics.add(fault("There are two rules for " + key + ". Remove one."));
            }
        });
        return result;
    }

    private static void index(String qualifiedName, Map<String, Set<String>> byEnding) {
        int dot = -1;
        do {
            byEnding.computeIfAbsent(qualifiedName.substring(dot + 1), ending -> new TreeSet<>())
                    .add(qualifiedName);
            dot = qualifiedName.indexOf('.', dot + 1);
        } while (dot >= 0);
    }

    private static Diagnostic fault(String message) {
        return Diagnostic.error(Code.BAD_SETTING, SETTING, message);
    }

    MemberDefinition apply(String owner, MemberDefinition member) {
        String type = types.get(owner + "." + member.name());
        return type == null
                ? member
                : new MemberDefinition(
                        member.declaration(), new Text(type, member.type().location()), member.presence());
    }

    /** The rules for the members of a model, with qualified names, which stay unique whatever is added to it. */
    public List<String> resolved(ObjectModel model) {
        Map<String, String> applied = new TreeMap<>();
        model.allClasses()
                .forEach(owner -> owner.members()
                        .forEach(member -> applied.put(owner.qualifiedName() + "." + member.name(), member.type())));
        applied.keySet().retainAll(types.keySet());
        return Rules.of(applied);
    }
}
