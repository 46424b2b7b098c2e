package org.fomsmith.it.model;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.fomsmith.it.convoy.objects.Unit;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;

/** One publication's updater of one object, with what it has asked for, been asked for and set. */
final class Stake {
    private final String federate;
    private final String label;
    private final Unit.Updater updater;
    private final List<Attribute<? super Unit, ?>> offered;
    private final boolean yields;
    private final Ledger ledger;
    private final Set<Attribute<?, ?>> wanted = new HashSet<>();
    private final Set<Attribute<?, ?>> askedFor = new HashSet<>();
    private final Map<Attribute<?, ?>, Object> lastSet = new HashMap<>();
    private boolean follows;

    Stake(
            String federate,
            String label,
            Unit.Updater updater,
            List<Attribute<? super Unit, ?>> offered,
            boolean yields,
            Ledger ledger) {
        this.federate = federate;
        this.label = label;
        this.updater = updater;
        this.offered = offered;
        this.yields = yields;
        this.ledger = ledger;
    }

    String federate() {
        return federate;
    }

    Unit.Updater updater() {
        return updater;
    }

    List<Attribute<? super Unit, ?>> owned() {
        return offered.stream().filter(updater::owns).toList();
    }

    /** The attributes of which its updater must show other owners' values. */
    List<Attribute<? super Unit, ?>> followed() {
        return follows ? offered : List.of();
    }

    boolean wants(Attribute<?, ?> attribute) {
        return wanted.contains(attribute);
    }

    /** Whether it has heard that somebody waits for an attribute, and keeps it all the same. */
    boolean refuses(Attribute<?, ?> attribute) {
        return !yields && askedFor.contains(attribute);
    }

    /** What it has set since it last got the attribute. */
    Optional<Object> lastSet(Attribute<?, ?> attribute) {
        return Optional.ofNullable(lastSet.get(attribute));
    }

    void set(Attribute<?, Integer> attribute) {
        int number = ledger.nextNumber();
        ledger.tell(this + " sets " + attribute + " to " + number);
        updater.put(attribute, number);
        lastSet.put(attribute, number);
    }

    void move() {
        Motion motion = Motion.of(new Vector3(10.0 * ledger.nextNumber(), 0, 0));
        ledger.tell(this + " moves to " + motion.position());
        updater.move(motion);
    }

    void noteRequest(List<Attribute<? super Unit, ?>> attributes) {
        wanted.addAll(attributes);
        noteHandOver();
    }

    void release(Collection<? extends Attribute<?, ?>> attributes) {
        ledger.tell(this + " releases " + attributes);
        updater.release(attributes);
        wanted.removeAll(attributes);
        askedFor.removeAll(attributes);
        lastSet.keySet().removeAll(attributes);
        noteHandOver();
    }

    private void noteHandOver() {
        follows = true;
        ledger.followers().add(federate);
        ledger.contested().add(updater.name());
    }

    void onAcquire(Set<Attribute<?, ?>> granted) {
        ledger.tell(this + " is granted " + granted);
        ledger.check(
                wanted.containsAll(granted) && owned().containsAll(granted),
                "%s is granted %s, but wants %s and owns %s",
                this,
                granted,
                wanted,
                owned());
        wanted.removeAll(granted);
    }

    void onReleaseRequest(Set<Attribute<?, ?>> asked) {
        ledger.tell(this + " is asked for " + asked);
        ledger.check(
                owned().containsAll(asked) && Collections.disjoint(wanted, asked),
                "%s is asked for %s, which it does not know that it owns",
                this,
                asked);
        askedFor.addAll(asked);
        if (yields) {
            release(asked);
        }
    }

    @Override
    public String toString() {
        return label + " of " + updater.name();
    }
}
