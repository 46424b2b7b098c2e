package org.fomsmith.codegen.internal.names;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.diagnostic.Rules;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.diagnostic.Suggestion;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.ObjectModel;

/** The names that the user wants Java names to be made from, in place of the FOM's. */
public final class Renames {

    private static final Location SETTING = Setting.RENAMES.location();

    private final Map<Declaration, String> chosen = new HashMap<>();

    private Renames() {}

    /** Reads rules of the form {@code FomName = JavaName}. The left side is the end of a qualified name, long enough to be unique. */
    public static Renames of(
            List<String> rules, ObjectModel whole, List<ObjectModel> libraries, Diagnostics diagnostics) {
        Renames renames = new Renames();
        Map<String, String> pairs = Rules.pairs(rules, SETTING, "FomName = JavaName", diagnostics);
        Map<String, Declaration> all = pairs.isEmpty() ? Map.of() : declarations(whole);
        Set<String> given = new HashSet<>();
        libraries.forEach(library ->
                given.addAll(pairs.isEmpty() ? Set.of() : declarations(library).keySet()));
        pairs.forEach((key, javaName) -> {
            List<String> matching = all.keySet().stream()
                    .filter(name -> ("." + name).endsWith("." + key))
                    .toList();
            if (!javaName.matches("[A-Za-z]\\w*")) {
                diagnostics.error(Code.BAD_SETTING, SETTING, "\"" + javaName + "\" is not a Java name in ASCII.");
            } else if (matching.size() == 1 && given.contains(matching.get(0))) {
                diagnostics.error(
                        Code.BAD_SETTING,
                        SETTING,
                        "A library has given " + key + " its Java name. Move the rule to the library.");
            } else if (matching.size() == 1) {
                renames.chosen.put(all.get(matching.get(0)), javaName);
            } else if (matching.isEmpty()) {
                diagnostics.error(
                        Code.BAD_SETTING,
                        SETTING,
                        "Nothing with a Java name is called " + key + "."
                                + Suggestion.nearest(key, endings(all.keySet(), key)));
            } else {
                diagnostics.error(
                        Code.BAD_SETTING, SETTING, key + " could be any of " + matching + ". Write one of those.");
            }
        });
        return renames;
    }

    /** The ends of the names that have as many parts as the key. */
    private static Set<String> endings(Set<String> names, String key) {
        int parts = key.split("\\.", -1).length;
        return names.stream()
                .map(name -> List.of(name.split("\\.", -1)))
                .map(name -> String.join(".", name.subList(Math.max(0, name.size() - parts), name.size())))
                .collect(Collectors.toSet());
    }

    private static Map<String, Declaration> declarations(ObjectModel model) {
        Map<String, Declaration> all = new TreeMap<>();
        for (FomClass each : model.allClasses()) {
            all.put(each.qualifiedName(), each.declaration());
            each.members().forEach(member -> all.put(each.qualifiedName() + "." + member.name(), member.declaration()));
        }
        for (DataType type : model.types().all()) {
            if (!(type instanceof DataType.Scalar || type instanceof DataType.Opaque)) {
                all.put("types." + type.name(), type.declaration());
                partsOf(type).forEach(part -> all.put("types." + type.name() + "." + part.name(), part));
            }
        }
        return all;
    }

    private static Stream<Declaration> partsOf(DataType type) {
        if (type instanceof DataType.Enumeration enumeration) {
            return enumeration.enumerators().stream().map(DataType.Enumerator::declaration);
        }
        if (type instanceof DataType.FixedRecord record) {
            return record.dataFields().stream().map(DataType.Field::declaration);
        }
        return type instanceof DataType.Variant variant
                ? variant.alternatives().stream().map(DataType.Alternative::declaration)
                : Stream.of();
    }

    String spelling(Declaration declaration) {
        return chosen.isEmpty() ? declaration.name() : chosen.getOrDefault(declaration, declaration.name());
    }
}
