package org.fomsmith.it.support;

import static java.util.stream.Collectors.toSet;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Finds the groups of classes that depend on each other in a cycle. A nested class counts as the class that it is in. */
public final class ClassCycles {
    private ClassCycles() {}

    /** Each group has the names of at least two classes, all of them below the given package. */
    public static Set<Set<String>> in(JavaClasses classes, String packageName) {
        Map<String, Set<String>> uses = new TreeMap<>();
        for (JavaClass type : classes) {
            if (type.getName().startsWith(packageName + ".")) {
                Set<String> used = uses.computeIfAbsent(topLevel(type), name -> new TreeSet<>());
                type.getDirectDependenciesFromSelf().forEach(each -> used.add(topLevel(each.getTargetClass())));
            }
        }
        Map<String, Set<String>> reaches = new HashMap<>();
        uses.keySet().forEach(name -> reaches.put(name, reachedFrom(name, uses)));
        return uses.keySet().stream()
                .map(name -> reaches.get(name).stream()
                        .filter(other -> reaches.getOrDefault(other, Set.of()).contains(name))
                        .collect(toSet()))
                .filter(group -> group.size() > 1)
                .collect(toSet());
    }

    private static Set<String> reachedFrom(String start, Map<String, Set<String>> uses) {
        Set<String> reached = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            uses.getOrDefault(open.pop(), Set.of()).stream()
                    .filter(reached::add)
                    .forEach(open::push);
        }
        return reached;
    }

    private static String topLevel(JavaClass type) {
        return type.getBaseComponentType().getName().replaceFirst("\\$.*", "");
    }
}
