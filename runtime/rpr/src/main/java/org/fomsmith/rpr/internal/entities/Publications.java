package org.fomsmith.rpr.internal.entities;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;

/** Registers objects, with one publication for each class. */
public final class Publications {
    private final Ambassador ambassador;
    private final Map<ObjectClass<?, ?>, Publication<?>> byClass = new HashMap<>();

    public Publications(Ambassador ambassador) {
        this.ambassador = ambassador;
    }

    /** If setting it up fails, no object is left behind. */
    @SuppressWarnings("unchecked") // Each publication is kept under its own class.
    <U extends ObjectUpdater> U register(ObjectClass<?, U> type, Consumer<U> setUp) {
        U object = (U)
                byClass.computeIfAbsent(type, first -> ambassador.publish(type)).register();
        try {
            setUp.accept(object);
            return object;
        } catch (RuntimeException e) {
            object.delete();
            throw e;
        }
    }
}
