package org.fomsmith.it.model;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.fomsmith.it.convoy.objects.Unit;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.motion.Motion;

/** What must hold once all is quiet. */
final class Invariants {
    private final Ledger ledger;
    private final boolean discoversOutside;
    private final Collection<Actor> actors;
    private final List<Stake> stakes;

    Invariants(Ledger ledger, Collection<Actor> actors, boolean discoversOutside) {
        this.discoversOutside = discoversOutside;
        this.ledger = ledger;
        this.actors = actors;
        this.stakes = actors.stream()
                .flatMap(actor -> actor.stakes().stream())
                .filter(stake -> isCertain(stake.updater().name()))
                .toList();
    }

    private boolean isCertain(String name) {
        return !ledger.doubtful().contains(name);
    }

    void check() {
        for (Stake stake : stakes) {
            ledger.check(ledger.objects().containsKey(stake.updater().name()), "%s outlives its object", stake);
            Choices.withPrivilege(Choices.ATTRIBUTES).forEach(attribute -> checkOwnership(stake, attribute));
            stake.followed()
                    .forEach(attribute -> owner(stake.updater().name(), attribute)
                            .ifPresent(owner -> checkValue(stake, stake.updater(), owner, attribute)));
        }
        for (Actor actor : actors) {
            actor.stakes().stream().filter(stakes::contains).forEach(stake -> checkNamedOwners(actor, stake));
            for (Watch watch : actor.watches()) {
                watch.checkStory();
                Choices.NAMES.stream().filter(this::isCertain).forEach(name -> checkView(actor, watch, name));
            }
        }
    }

    private void checkNamedOwners(Actor actor, Stake stake) {
        for (Attribute<?, ?> attribute : Choices.withPrivilege(Choices.ATTRIBUTES)) {
            Optional<String> named = actor.ambassador().ownerOf(stake.updater(), attribute);
            Optional<String> owner = owner(stake.updater().name(), attribute).map(Stake::federate);
            ledger.check(
                    named.equals(owner), "%s is told that %s owns %s, but %s does", stake, named, attribute, owner);
        }
    }

    private Optional<Stake> owner(String name, Attribute<?, ?> attribute) {
        return stakes.stream()
                .filter(stake ->
                        stake.updater().name().equals(name) && stake.updater().owns(attribute))
                .findFirst();
    }

    private void checkOwnership(Stake stake, Attribute<?, ?> attribute) {
        Optional<Stake> owner = owner(stake.updater().name(), attribute);
        if (stake.updater().owns(attribute)) {
            ledger.check(owner.equals(Optional.of(stake)), "%s and %s both own %s", stake, owner, attribute);
            stake.lastSet(attribute)
                    .ifPresent(value -> ledger.check(
                            valueOf(stake.updater(), attribute).equals(Optional.of(value)),
                            "%s has lost the %s that it set",
                            stake,
                            attribute));
        }
        ledger.check(
                !stake.wants(attribute)
                        || (!stake.tries(attribute)
                                && owner.filter(each -> each.refuses(attribute)).isPresent()),
                "%s still waits for %s, whose owner is %s",
                stake,
                attribute,
                owner);
    }

    private void checkView(Actor actor, Watch watch, String name) {
        Ledger.Registration object = ledger.objects().get(name);
        Optional<? extends Unit> seen = watch.subscription().find(name);
        ObjectClass<?, ?> subscribed = watch.subscription().objectClass();
        String federate = actor.ambassador().name();
        boolean isRegistrar = object != null && object.registrar().equals(federate);
        // An object that has only moved between its creator's publications is still its own, but not one that has come
        // back.
        if (isRegistrar
                && ledger.moved().contains(name)
                && owner(name, Choices.PRIVILEGE)
                        .filter(owner -> owner.federate().equals(federate))
                        .isPresent()) {
            return;
        }
        if (object == null
                || (isRegistrar && !ledger.moved().contains(name))
                || !object.type().isA(subscribed)) {
            ledger.check(seen.isEmpty(), "%s must not hold %s", watch, seen);
            return;
        }
        // HLA fixes an object's class at discovery.
        if (actor.ambassador()
                .find(name)
                .filter(known -> !known.objectClass().isA(subscribed))
                .isPresent()) {
            return;
        }
        for (Attribute<?, ?> attribute : watch.attributes()) {
            owner(name, attribute)
                    .filter(owner -> !owner.federate().equals(object.registrar()) || watch.overlaps(object.region()))
                    .ifPresent(owner -> {
                        ledger.check(seen.isPresent(), "%s lacks %s, whose %s reaches it", watch, name, attribute);
                        seen.ifPresent(unit -> checkValue(watch, unit, owner, attribute));
                    });
        }
        ledger.check(
                seen.isEmpty() || discoversOutside || mayKnow(actor, name, object),
                "%s holds %s, which is outside its regions",
                watch,
                name);
    }

    /** A federate's subscriptions share their regions, and a hand-over takes attributes and subscriptions out of them. */
    private boolean mayKnow(Actor actor, String name, Ledger.Registration object) {
        return ledger.contested().contains(name)
                || ledger.followers().contains(actor.ambassador().name())
                || actor.watches().stream().anyMatch(watch -> watch.overlaps(object.region()));
    }

    /** A value can be lost while its attribute has no owner. The next owner then has none to compare with. */
    private void checkValue(Object viewer, Unit view, Stake owner, Attribute<?, ?> attribute) {
        Optional<Object> value = valueOf(owner.updater(), attribute);
        ledger.check(
                value.isEmpty() || value.equals(valueOf(view, attribute)),
                "%s shows %s, but %s has %s %s",
                viewer,
                view,
                owner,
                attribute,
                value);
        if (value.isPresent() && attribute.equals(Unit.POSITION)) {
            ledger.check(
                    view.motion()
                            .map(Motion::position)
                            .equals(owner.updater().motion().map(Motion::position)),
                    "%s draws %s, but %s is at %s",
                    viewer,
                    view.motion(),
                    owner,
                    owner.updater().motion());
        }
    }

    private static Optional<Object> valueOf(Unit unit, Attribute<?, ?> attribute) {
        return unit.contains(attribute) ? Optional.of(unit.value(attribute)) : Optional.empty();
    }
}
