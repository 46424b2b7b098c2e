package org.fomsmith.rti.hla13.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The routing spaces of a FED file: one for each set of dimensions that an attribute or an interaction class has. */
final class RoutingSpaces {
    private final Map<Set<String>, String> names = new LinkedHashMap<>();

    /** It is empty for no dimensions. Those that a FED file's space has become are called Space.Dimension, and give that space again. */
    Optional<String> spaceOf(Set<String> dimensions) {
        if (dimensions.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(names.computeIfAbsent(dimensions, first -> {
            Set<String> prefixes = dimensions.stream()
                    .map(name -> name.substring(0, Math.max(0, name.indexOf('.'))))
                    .collect(Collectors.toSet());
            String name = FedNames.of(
                    prefixes.size() == 1 && !prefixes.contains("")
                            ? prefixes.iterator().next()
                            : String.join("_", dimensions));
            return names.containsValue(name) ? name + "_" + names.size() : name;
        }));
    }

    /** A dimension's name within a space. */
    static String nameIn(String space, String dimension) {
        return FedNames.of(
                dimension.startsWith(FedNames.unescaped(space) + ".")
                        ? dimension.substring(dimension.indexOf('.') + 1)
                        : dimension);
    }

    void write(StringBuilder fed) {
        names.forEach((dimensions, space) -> {
            fed.append("    (space ").append(space);
            dimensions.forEach(dimension ->
                    fed.append(" (dimension ").append(nameIn(space, dimension)).append(')'));
            fed.append(")\n");
        });
    }
}
