package org.fomsmith.rti.embedded.internal;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** A joined federate as the RTI sees it. Its execution's lock guards it. */
final class Federate {
    final Execution execution;
    final String name;
    /** What is the same in every message that it sends: its name, where the FOM lets the RTI tell that. */
    private final @Nullable String conveyedName;

    final Map<Integer, DeclaredClass> objectClasses = new HashMap<>();
    final Map<Integer, DeclaredClass> interactionClasses = new HashMap<>();
    final Queue<Callback> inbox = new ArrayDeque<>();
    /** Best-effort messages that are still on their way, by when they arrive. */
    final TreeMap<Instant, List<Callback>> delayed = new TreeMap<>();

    boolean silenced;
    volatile boolean crashed;
    private final Map<FomClass, DeclaredClass> byType = new HashMap<>();

    Federate(Execution execution, String name, boolean conveysName) {
        this.execution = execution;
        this.name = name;
        this.conveyedName = conveysName ? name : null;
    }

    @Nullable
    BitSet resolve(Map<Integer, DeclaredClass> table, int number, String className, List<String> members) {
        FomClass type = execution.fom.find(className);
        if (type == null) {
            return null;
        }
        DeclaredClass declared = new DeclaredClass(number, type, members);
        table.put(number, declared);
        byType.put(type, declared);
        return declared.defined();
    }

    /** The nearest class, going up from the given one, that this federate subscribes to. */
    @Nullable
    DeclaredClass promote(FomClass type) {
        for (FomClass each = type; each != null; each = each.parent) {
            DeclaredClass declared = byType.get(each);
            if (declared != null && declared.subscribed != null) {
                return declared;
            }
        }
        return null;
    }

    Envelope envelope(byte[] tag) {
        return new Envelope(Bytes.copyOf(tag, 0, tag.length), conveyedName);
    }

    void deliver(Queue<Callback> queue) {
        queue.addAll(inbox);
        inbox.clear();
        if (!delayed.isEmpty()) {
            Map<Instant, List<Callback>> due = delayed.headMap(execution.network.clock.instant(), true);
            due.values().forEach(queue::addAll);
            due.clear();
        }
    }
}
