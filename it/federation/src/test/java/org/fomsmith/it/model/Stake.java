package org.fomsmith.it.model;

import java.util.ArrayList;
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
import org.fomsmith.runtime.value.Bytes;

/** One publication's updater of one object, with what it has asked for, been asked for and set. */
final class Stake {
    private final String federate;
    private final String label;
    private Unit.Updater updater;
    private final List<Attribute<? super Unit, ?>> offered;
    private final boolean yields;
    private final Ledger ledger;
    private final Set<Attribute<?, ?>> wanted = new HashSet<>();
    private final Set<Attribute<?, ?>> tried = new HashSet<>();
    private final Set<Attribute<?, ?>> askedFor = new HashSet<>();
    private final Map<Attribute<?, ?>, Object> lastSet = new HashMap<>();
    private boolean follows;
    private boolean hasAskedForPrivilege;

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

    /** An object whose removal came in a detour is back with another updater. */
    void moveTo(Unit.Updater restored) {
        updater = restored;
    }

    List<Attribute<? super Unit, ?>> owned() {
        return Choices.withPrivilege(offered).stream().filter(updater::owns).toList();
    }

    /** The attributes of which its updater must show other owners' values. */
    List<Attribute<? super Unit, ?>> followed() {
        return follows ? offered : List.of();
    }

    boolean wants(Attribute<?, ?> attribute) {
        return wanted.contains(attribute);
    }

    /** Whether it has asked for an attribute only if that is available. */
    boolean tries(Attribute<?, ?> attribute) {
        return wants(attribute) && tried.contains(attribute);
    }

    boolean hasAskedForPrivilege() {
        return hasAskedForPrivilege;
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

    void noteRequest(Collection<? extends Attribute<?, ?>> asked, boolean isFirm) {
        List<Attribute<?, ?>> attributes = new ArrayList<>(asked);
        attributes.removeIf(updater::owns);
        hasAskedForPrivilege |= attributes.contains(Choices.PRIVILEGE);
        if (isFirm) {
            tried.removeAll(attributes);
        } else {
            attributes.stream().filter(attribute -> !wants(attribute)).forEach(tried::add);
        }
        wanted.addAll(attributes);
        noteHandOver();
    }

    void release(Collection<? extends Attribute<?, ?>> attributes) {
        ledger.tell(this + " releases " + attributes);
        updater.release(attributes);
        // The privilege stays where the request for it has been withdrawn.
        boolean isKept = askedFor.contains(Choices.PRIVILEGE) && updater.owns(Choices.PRIVILEGE);
        askedFor.removeAll(attributes);
        noteGone(attributes.stream()
                .filter(attribute -> !(isKept && attribute.equals(Choices.PRIVILEGE)))
                .toList());
    }

    void offer(Collection<? extends Attribute<?, ?>> attributes) {
        ledger.tell(this + " offers " + attributes);
        updater.offer(attributes, Bytes.ofText(label));
        askedFor.removeAll(attributes);
        noteHandOver();
    }

    void refuse(Collection<? extends Attribute<?, ?>> attributes) {
        ledger.tell(this + " refuses " + attributes);
        updater.refuse(attributes);
        askedFor.removeAll(attributes);
    }

    /** A grant that it has not been told of yet is no longer a request. */
    void withdraw() {
        ledger.tell(this + " withdraws");
        updater.withdraw();
        wanted.removeIf(attribute -> !updater.owns(attribute));
    }

    void onHandOver(Set<Attribute<?, ?>> gone) {
        ledger.tell(this + " has handed over " + gone);
        ledger.check(Collections.disjoint(gone, owned()), "%s still owns some of %s", this, gone);
        noteGone(gone);
    }

    void onRefusal(Set<Attribute<?, ?>> refused) {
        ledger.tell(this + " is refused " + refused);
        ledger.check(wanted.containsAll(refused), "%s is refused %s, but wants %s", this, refused, wanted);
        wanted.removeAll(refused);
    }

    private void noteGone(Collection<? extends Attribute<?, ?>> attributes) {
        if (attributes.contains(Choices.PRIVILEGE)) {
            ledger.moved().add(updater.name());
        }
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
