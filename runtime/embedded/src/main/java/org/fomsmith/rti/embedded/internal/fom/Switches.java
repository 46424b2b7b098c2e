package org.fomsmith.rti.embedded.internal.fom;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fomsmith.runtime.rti.ResignAction;

/**
 * A FOM's switch table.
 *
 * @param enabled the switches that are on
 */
public record Switches(Set<String> enabled, ResignAction automaticResign) {
    /** The schema's defaults. */
    static final Switches DEFAULT = new Switches(Set.of(), ResignAction.NO_ACTION);

    public boolean conveysSender() {
        return enabled.contains("conveyProducingFederate");
    }

    /** The action that the schema spells so, such as DeleteObjectsThenDivest. */
    static Optional<ResignAction> actionNamed(String name) {
        return Stream.of(ResignAction.values())
                .filter(action -> action.name().replace("_", "").equalsIgnoreCase(name))
                .findFirst();
    }

    /** Each setting of this table that another lacks, in words. */
    String differencesFrom(Switches other) {
        Stream<String> switches = Stream.concat(enabled.stream(), other.enabled.stream())
                .filter(name -> enabled.contains(name) != other.enabled.contains(name))
                .sorted()
                .map(name -> name + (enabled.contains(name) ? " on" : " off"));
        Stream<String> action = automaticResign == other.automaticResign
                ? Stream.empty()
                : Stream.of(automaticResign + " on a crash, and not " + other.automaticResign);
        return Stream.concat(switches, action).collect(joining(", ", "having ", ""));
    }
}
