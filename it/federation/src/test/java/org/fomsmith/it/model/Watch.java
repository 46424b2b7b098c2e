package org.fomsmith.it.model;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.fomsmith.it.convoy.objects.Unit;
import org.fomsmith.it.model.Step.Trigger;
import org.fomsmith.runtime.Region;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.Attribute;

/** A subscription, with the picture that its listeners alone have built up. */
final class Watch {
    private final String label;
    private final Subscription<? extends Unit> subscription;
    private final List<Attribute<? super Unit, ?>> attributes;
    private final Optional<Region> region;
    private final Ledger ledger;
    private final Map<String, Unit> heard = new HashMap<>();

    private boolean closed;

    Watch(
            String label,
            Subscription<? extends Unit> subscription,
            List<Attribute<? super Unit, ?>> attributes,
            Optional<Region> region,
            Ledger ledger,
            Consumer<Trigger> triggers) {
        this.label = label;
        this.subscription = subscription;
        this.attributes = attributes;
        this.region = region;
        this.ledger = ledger;
        subscription.onDiscover(unit -> {
            hear("discovers", unit, heard.put(unit.name(), unit) == null && holds(unit));
            triggers.accept(Trigger.ON_DISCOVER);
        });
        subscription.onChange((unit, changed) -> {
            hear(
                    "sees " + changed + " change in",
                    unit,
                    unit.equals(heard.get(unit.name())) && holds(unit) && attributes.containsAll(changed));
            triggers.accept(Trigger.ON_CHANGE);
        });
        subscription.onRemove(unit -> {
            hear(
                    "removes",
                    unit,
                    heard.remove(unit.name(), unit) && !holds(unit) && (unit.isRemoved() || ledger.isInDetour()));
            triggers.accept(Trigger.ON_REMOVE);
        });
    }

    private boolean holds(Unit unit) {
        return subscription.find(unit.name()).filter(unit::equals).isPresent();
    }

    private void hear(String verb, Unit unit, boolean fitsStory) {
        ledger.tell(label + " " + verb + " " + unit);
        ledger.check(fitsStory && !closed, "%s %s %s, which does not fit what it has heard", label, verb, unit);
    }

    Subscription<? extends Unit> subscription() {
        return subscription;
    }

    List<Attribute<? super Unit, ?>> attributes() {
        return attributes;
    }

    /** Whether what is sent within a region, or none, reaches this subscription's own. */
    boolean overlaps(Optional<Region> sent) {
        return region.isEmpty()
                || sent.isEmpty()
                || !region.get().isFiltering()
                || region.get().ranges().equals(sent.get().ranges());
    }

    void checkStory() {
        ledger.check(
                subscription.stream().collect(toSet()).equals(Set.copyOf(heard.values())),
                "%s has heard of %s, but holds %s",
                label,
                heard.values(),
                subscription.stream().toList());
    }

    void close() {
        closed = true;
        subscription.close();
    }

    @Override
    public String toString() {
        return label;
    }
}
