package org.fomsmith.rti.embedded.internal;

import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.fomsmith.runtime.rti.ResignAction;

/**
 * A FOM's switch table.
 *
 * @param enabled the switches that are on
 */
record Switches(Set<String> enabled, ResignAction automaticResign) {
    /** The schema's defaults. */
    static final Switches DEFAULT = new Switches(Set.of(), ResignAction.NO_ACTION);

    boolean conveysSender() {
        return enabled.contains("conveyProducingFederate");
    }

    /** The action that the schema spells so, such as DeleteObjectsThenDivest. */
    static Optional<ResignAction> actionNamed(String name) {
        return Stream.of(ResignAction.values())
                .filter(action -> action.name().replace("_", "").equalsIgnoreCase(name))
                .findFirst();
    }

    @Override
    public String toString() {
        return (enabled.isEmpty() ? "no switch" : String.join(", ", new TreeSet<>(enabled))) + " on, and "
                + automaticResign + " on a crash";
    }
}
