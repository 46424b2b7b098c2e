package org.fomsmith.modules;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.IntStream;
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
    private final Map<String, Integer> ranks = new HashMap<>();
    private final Map<String, List<Edge>> incoming = new HashMap<>();
    private final Map<String, List<Edge>> outgoing = new HashMap<>();

    /** The modules are in the order in which they were added. Wires from other modules do not count. */
    Order(Wiring wiring, List<String> modules) {
        this.modules = modules;
        modules.forEach(module -> ranks.put(module, ranks.size()));
        for (String module : modules) {
            for (Wiring.Wire wire : wiring.on(module, Wiring.Wire.class)) {
                Edge edge = new Edge(wire.output(), wire.input(), wire.origin());
                if (edge.to().equals(module) && ranks.containsKey(edge.from()) && wiring.orders(wire)) {
                    edgesOf(module, incoming).add(edge);
                    edgesOf(edge.from(), outgoing).add(edge);
                }
            }
        }
    }

    /** Leaves out what is in or behind a cycle, and reports one of those. */
    List<String> sorted(Mistakes mistakes) {
        PriorityQueue<Integer> free = new PriorityQueue<>();
        IntStream.range(0, modules.size())
                .filter(rank -> !waits(modules.get(rank)))
                .forEach(free::add);
        List<String> sorted = new ArrayList<>();
        while (!free.isEmpty()) {
            String module = modules.get(free.remove());
            sorted.add(module);
            for (Edge edge : outgoing.getOrDefault(module, List.of())) {
                if (edgesOf(edge.to(), incoming).remove(edge) && !waits(edge.to())) {
                    free.add(requireNonNull(ranks.get(edge.to())));
                }
            }
        }
        modules.stream().filter(this::waits).findFirst().ifPresent(module -> reportCycle(module, mistakes));
        return sorted;
    }

    private boolean waits(String module) {
        return !incoming.getOrDefault(module, List.of()).isEmpty();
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
