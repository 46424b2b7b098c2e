package org.fomsmith.modules;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import org.fomsmith.modules.Mistakes.Origin;

/** Sorts modules so that each comes after those that it reads from, and otherwise as they were added. */
final class Order {
    private record Edge(String output, String input, Origin origin) {
        String from() {
            return Paths.moduleOf(output);
        }

        String to() {
            return Paths.moduleOf(input);
        }
    }

    private final List<String> modules;
    private final Map<String, List<Edge>> incoming = new HashMap<>();
    private final Map<String, List<Edge>> outgoing = new HashMap<>();

    Order(Collection<String> modules) {
        this.modules = List.copyOf(modules);
    }

    void add(String output, String input, Origin origin) {
        Edge edge = new Edge(output, input, origin);
        edgesOf(edge.to(), incoming).add(edge);
        edgesOf(edge.from(), outgoing).add(edge);
    }

    /** Leaves out what is in or behind a cycle, and reports one of those. */
    List<String> sorted(Mistakes mistakes) {
        Map<String, Integer> ranks = new HashMap<>();
        modules.forEach(module -> ranks.put(module, ranks.size()));
        PriorityQueue<String> free =
                new PriorityQueue<>(Comparator.comparingInt(module -> ranks.getOrDefault(module, 0)));
        modules.stream().filter(module -> edgesOf(module, incoming).isEmpty()).forEach(free::add);
        List<String> sorted = new ArrayList<>();
        while (!free.isEmpty()) {
            String module = free.remove();
            sorted.add(module);
            for (Edge edge : edgesOf(module, outgoing)) {
                if (edgesOf(edge.to(), incoming).remove(edge)
                        && edgesOf(edge.to(), incoming).isEmpty()) {
                    free.add(edge.to());
                }
            }
        }
        modules.stream()
                .filter(module -> !edgesOf(module, incoming).isEmpty())
                .findFirst()
                .ifPresent(module -> reportCycle(module, mistakes));
        return sorted;
    }

    /** Each module that is left still reads from another that is left, so going back must come round. */
    private void reportCycle(String start, Mistakes mistakes) {
        Deque<Edge> way = new ArrayDeque<>();
        Set<String> visited = new HashSet<>();
        String module = start;
        while (visited.add(module)) {
            way.push(edgesOf(module, incoming).get(0));
            module = way.element().from();
        }
        while (!way.getLast().to().equals(module)) {
            way.removeLast();
        }
        mistakes.add(
                way.getLast().origin(),
                "These connections form a cycle: "
                        + way.stream()
                                .map(edge -> edge.output() + " -> " + edge.input())
                                .collect(joining(", ")) + ". Mark one as delayed.");
    }

    private static List<Edge> edgesOf(String module, Map<String, List<Edge>> edges) {
        return edges.computeIfAbsent(module, unused -> new ArrayList<>());
    }
}
