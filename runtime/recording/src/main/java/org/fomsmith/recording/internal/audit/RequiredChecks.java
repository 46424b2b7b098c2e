package org.fomsmith.recording.internal.audit;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.EventClass;

/** Checks that what the FOM requires is sent. An object's attributes may come in several updates, so it is judged as it goes or as the audit ends. */
final class RequiredChecks {
    /** An object that has had values, but not all that are required. */
    private record Incomplete(Event firstUpdate, BitSet lacking) {}

    private final Findings findings;
    private final Map<EventClass, BitSet> required = new HashMap<>();
    private final Map<Long, Incomplete> incomplete = new LinkedHashMap<>();
    private final Set<Long> updated = new HashSet<>();

    RequiredChecks(Findings findings) {
        this.findings = findings;
    }

    void check(Event event) {
        switch (event.kind()) {
            case INTERACTION -> report(event, lackingIn(event), "it was sent without it");
            case UPDATE -> note(event.instance().id(), event);
            case REMOVE -> {
                judge(event.instance().id(), event.arrival());
                updated.remove(event.instance().id());
            }
            case DISCOVER, REQUEST -> {}
        }
    }

    private void note(long id, Event update) {
        if (updated.add(id)) {
            incomplete.put(id, new Incomplete(update, lackingIn(update)));
        }
        incomplete.computeIfPresent(id, (key, object) -> {
            object.lacking().andNot(update.members());
            return object.lacking().isEmpty() ? null : object;
        });
    }

    private BitSet lackingIn(Event event) {
        BitSet lacking = (BitSet) required.computeIfAbsent(event.type(), RequiredChecks::requiredIn)
                .clone();
        lacking.andNot(event.members());
        return lacking;
    }

    private static BitSet requiredIn(EventClass type) {
        BitSet indexes = new BitSet();
        type.members().forEach(member -> indexes.set(member.index(), member.isRequired()));
        return indexes;
    }

    /** The audit has ended, at some nanoseconds. */
    void finish(long end) {
        List.copyOf(incomplete.keySet()).forEach(id -> judge(id, end));
    }

    private void judge(long id, long end) {
        Incomplete object = incomplete.remove(id);
        if (object != null && end - object.firstUpdate().arrival() >= AnswerChecks.PATIENCE) {
            report(object.firstUpdate(), object.lacking(), "it sent other attributes, but never this one");
        }
    }

    private void report(Event event, BitSet lacking, String example) {
        lacking.stream()
                .forEach(index -> findings.add(
                        Check.MISSING_REQUIRED,
                        event,
                        event.type().members().get(index).name(),
                        "",
                        () -> example));
    }
}
