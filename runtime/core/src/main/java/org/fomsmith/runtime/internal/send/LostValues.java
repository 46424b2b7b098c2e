package org.fomsmith.runtime.internal.send;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.objects.ObjectState;
import org.fomsmith.runtime.model.Attribute;

/** Reports the values that could not be sent. Each is reported once, however often it is asked for. */
public final class LostValues {
    private final Problems problems;

    /** The value that was last reported of each attribute, for the objects that have had one. */
    private final Map<ObjectState, Map<Attribute<?, ?>, Object>> reported = new WeakHashMap<>();

    public LostValues(Problems problems) {
        this.problems = problems;
    }

    /** A failure that may pass, or that ends the connection, is thrown on. */
    void report(ObjectState object, Attribute<?, ?> attribute, RuntimeException failure) {
        if (!Problems.isRefusal(failure)) {
            throw failure;
        }
        Object value = Optional.ofNullable(object.values().find(attribute));
        if (!value.equals(
                reported.computeIfAbsent(object, first -> new HashMap<>()).put(attribute, value))) {
            problems.noteRefusal("Dropped " + attribute + " of \"" + object.name() + "\"", failure);
        }
    }
}
