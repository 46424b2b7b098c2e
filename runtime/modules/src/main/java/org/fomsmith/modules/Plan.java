package org.fomsmith.modules;

import java.util.List;
import java.util.Map;

/**
 * A wiring that has been checked.
 *
 * @param modules by path, in the order of their updates
 * @param bindings what puts the wiring into the connectors
 */
record Plan(Map<String, SimModule> modules, Schedule schedule, List<Runnable> bindings, List<Equations> systems) {
    static final Plan EMPTY = new Plan(Map.of(), new Schedule(List.of()), List.of(), List.of());
}
