package org.fomsmith.parser.internal.merge;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.module.StandardTypes;
import org.fomsmith.parser.internal.module.Text;
import org.fomsmith.parser.internal.module.TypeDefinition;
import org.fomsmith.parser.internal.module.TypeDefinition.AlternativeDefinition;
import org.fomsmith.parser.internal.module.TypeDefinition.Enumerated;
import org.fomsmith.parser.internal.module.TypeDefinition.Variant;

/** Makes one definition of each data type. Enumerations and variants may be extended; others may only be repeated. */
final class TypeMerger {
    private final Diagnostics diagnostics;

    TypeMerger(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    Map<String, TypeDefinition> merge(List<TypeDefinition> definitions) {
        Map<String, TypeDefinition> standard = StandardTypes.all();
        Map<String, TypeDefinition> merged = new TreeMap<>(standard);
        // An extension leaves out what it does not change, so the full definition has to come first.
        for (TypeDefinition definition : definitions.stream()
                .sorted(Comparator.comparing(TypeDefinition::isExtension))
                .toList()) {
            TypeDefinition builtIn = standard.get(definition.name());
            if (builtIn == null) {
                merged.merge(definition.name(), definition, this::combine);
            } else if (!builtIn.signature().equals(definition.signature())) {
                diagnostics.warning(
                        Code.REDECLARED,
                        definition.declaration().location(),
                        "%s is %s here, but the standard makes it %s. The standard's definition is used."
                                .formatted(definition.name(), definition.signature(), builtIn.signature()));
            }
        }
        StandardTypes.withLaterEditions().forEach(merged::putIfAbsent);
        return Collections.unmodifiableMap(merged);
    }

    private TypeDefinition combine(TypeDefinition first, TypeDefinition next) {
        if (first instanceof Enumerated base
                && next instanceof Enumerated more
                && agrees(base.representation(), more.representation())) {
            return new Enumerated(
                    base.declaration().completedBy(more.declaration()),
                    base.representation(),
                    Stream.concat(base.enumerators().stream(), more.enumerators().stream())
                            .toList());
        }
        if (first instanceof Variant base
                && next instanceof Variant more
                && agrees(base.discriminantType(), more.discriminantType())
                && agrees(base.encoding(), more.encoding())) {
            return new Variant(
                    base.declaration().completedBy(more.declaration()),
                    base.discriminantName(),
                    base.discriminantType(),
                    base.encoding(),
                    alternatives(base, more));
        }
        if (!first.signature().equals(next.signature())) {
            diagnostics.add(Conflict.between(
                    "The data type " + next.name(),
                    next.declaration(),
                    next.signature(),
                    first.declaration(),
                    first.signature()));
        }
        return first;
    }

    private static boolean agrees(Text base, Text extension) {
        return extension.isAbsent() || extension.value().equals(base.value());
    }

    private static List<AlternativeDefinition> alternatives(Variant base, Variant more) {
        Map<List<String>, AlternativeDefinition> distinct = new LinkedHashMap<>();
        Stream.concat(base.alternatives().stream(), more.alternatives().stream())
                .forEach(each -> distinct.putIfAbsent(
                        List.of(
                                each.enumerators().value().replace(" ", ""),
                                each.type().value()),
                        each));
        return List.copyOf(distinct.values());
    }
}
