package org.fomsmith.it.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.fomsmith.it.convoy.objects.Unit;
import org.fomsmith.it.model.Step.Trigger;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Region;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.Range;
import org.fomsmith.runtime.rti.RtiException;

/** One federate of a run, from joining to leaving. It takes the steps that concern it alone. */
final class Actor {
    private static final int MOST_OF_A_KIND = 3;

    private final Ambassador ambassador;
    private final boolean deletionsTakeTime;
    private final Ledger ledger;
    private final List<Region> regions;
    private final List<Supply> supplies = new ArrayList<>();
    private final List<Supply> everPublished = new ArrayList<>();
    private final List<Watch> watches = new ArrayList<>();
    private final Consumer<Trigger> triggers;

    Actor(Ambassador ambassador, boolean deletionsTakeTime, Ledger ledger, Consumer<Trigger> triggers) {
        this.deletionsTakeTime = deletionsTakeTime;
        this.ambassador = ambassador;
        this.ledger = ledger;
        this.triggers = triggers;
        this.regions = List.of(ambassador.region(Choices.lane(0)), ambassador.region(Choices.lane(1)));
        ambassador.onStep(dt -> triggers.accept(Trigger.ON_STEP));
    }

    Ambassador ambassador() {
        return ambassador;
    }

    List<Watch> watches() {
        return watches;
    }

    List<Stake> stakes() {
        return supplies.stream().flatMap(Supply::stakes).toList();
    }

    /** Changes what a restore must change back. */
    void disturb() {
        regions.forEach(region -> region.move(Choices.lane(regions.indexOf(region))));
        supplies.forEach(Supply::disturb);
    }

    /** The result checks, after a restore, that all is as it is now. */
    Runnable expectRestore() {
        double time = ambassador.time();
        List<List<Range>> ranges = regions.stream().map(Region::ranges).toList();
        List<Runnable> checks = supplies.stream().map(Supply::expectRestore).toList();
        return () -> {
            ledger.check(
                    regions.stream().map(Region::ranges).toList().equals(ranges),
                    "The regions of %s are not restored",
                    ambassador.name());
            ledger.check(
                    ambassador.time() == time,
                    "%s is restored at %s, and not at %s",
                    ambassador.name(),
                    ambassador.time(),
                    time);
            checks.forEach(Runnable::run);
        };
    }

    /** Its objects go with it. */
    void noteEnd() {
        supplies.forEach(Supply::noteEnd);
        everPublished.forEach(Supply::noteDoubts);
    }

    void take(Step step) {
        int target = step.target();
        int detail = step.detail();
        switch (step.action()) {
            case PUBLISH -> publish(target, detail);
            case SUBSCRIBE -> subscribe(target, detail);
            case CLOSE_PUBLICATION ->
                Choices.one(supplies, target).filter(supplies::remove).ifPresent(Supply::close);
            case CLOSE_SUBSCRIPTION ->
                Choices.one(watches, target).filter(watches::remove).ifPresent(watch -> {
                    ledger.tell(watch + " closes");
                    watch.close();
                });
            case REGISTER -> Choices.one(supplies, target).ifPresent(supply -> register(supply, detail));
            case DELETE ->
                Choices.one(supplies, target)
                        .ifPresent(supply ->
                                Choices.one(supply.deletable(), detail).ifPresent(supply::delete));
            case SET ->
                owning(detail % 2 == 0 ? Unit.FUEL : Unit.LOAD, target)
                        .ifPresent(stake -> stake.set(detail % 2 == 0 ? Unit.FUEL : Unit.LOAD));
            case MOVE -> owning(Unit.POSITION, target).ifPresent(Stake::move);
            case ACQUIRE ->
                Choices.one(supplies, target)
                        .ifPresent(supply -> known(supply, detail)
                                .ifPresent(object -> supply.acquire(object, detail / Choices.NAMES.size())));
            case TRY ->
                Choices.one(supplies, target)
                        .ifPresent(supply -> known(supply, detail)
                                .ifPresent(object -> supply.tryFor(object, detail / Choices.NAMES.size())));
            case TAKE_OVER ->
                Choices.one(supplies, target)
                        .ifPresent(supply -> known(supply, detail).ifPresent(supply::takeOver));
            case RELEASE -> owningAny(target).ifPresent(stake -> stake.release(Choices.some(stake.owned(), detail)));
            case OFFER -> owningAny(target).ifPresent(stake -> stake.offer(Choices.some(stake.owned(), detail)));
            case REFUSE -> owningAny(target).ifPresent(stake -> stake.refuse(Choices.some(stake.owned(), detail)));
            case WITHDRAW -> Choices.one(stakes(), target).ifPresent(Stake::withdraw);
            case ASK_OWNER ->
                Choices.one(stakes(), target)
                        .ifPresent(stake -> ledger.tell(stake + " hears that its fuel is owned by "
                                + ambassador.ownerOf(stake.updater(), Unit.FUEL)));
            case MOVE_REGION -> {
                ledger.tell(ambassador.name() + " moves region " + target % 2 + " to " + Choices.lane(detail));
                regions.get(target % 2).move(Choices.lane(detail));
            }
            default -> throw new IllegalArgumentException(step + " concerns the federation");
        }
    }

    private void publish(int target, int detail) {
        if (supplies.size() < MOST_OF_A_KIND) {
            supplies.add(new Supply(
                    ambassador,
                    Choices.objectClass(target),
                    Choices.some(Choices.ATTRIBUTES, detail),
                    target % 4 != 0,
                    target % 7 == 0,
                    ledger,
                    triggers));
            everPublished.add(supplies.get(supplies.size() - 1));
        }
    }

    private void subscribe(int target, int detail) {
        if (watches.size() < MOST_OF_A_KIND) {
            ObjectClass<? extends Unit, ?> type = Choices.objectClass(target);
            List<Attribute<? super Unit, ?>> attributes = Choices.some(Choices.ATTRIBUTES, detail);
            Optional<Region> region = region(target);
            String label = ambassador.name() + "'s subscription " + ledger.nextNumber();
            ledger.tell(label + " is to " + attributes + " of " + type
                    + region.map(each -> " in region " + regions.indexOf(each)).orElse(""));
            Subscription<? extends Unit> subscription = region.isPresent()
                    ? ambassador.subscribe(type, region.get(), Choices.asArray(attributes))
                    : ambassador.subscribe(type, Choices.asArray(attributes));
            watches.add(new Watch(label, subscription, attributes, region, ledger, triggers));
        }
    }

    private Optional<Region> region(int choice) {
        return choice % 4 < regions.size() ? Optional.of(regions.get(choice % 4)) : Optional.empty();
    }

    private void register(Supply supply, int detail) {
        List<String> free = Choices.NAMES.stream()
                .filter(name -> !ledger.objects().containsKey(name))
                .toList();
        Choices.one(free, detail / 4).ifPresent(name -> {
            try {
                supply.register(name, region(detail));
            } catch (RtiException e) {
                // An RTI keeps a name until it has heard of the deletion, and the deleter has reached its timestamp.
                boolean isKept = deletionsTakeTime && ledger.usedNames().contains(name);
                ledger.check(isKept && e.getMessage().contains("already has an object named"), "Refused: %s", e);
            }
        });
    }

    private Optional<HlaObject> known(Supply supply, int detail) {
        List<HlaObject> known = Choices.NAMES.stream()
                .flatMap(name -> ambassador.find(name).stream())
                .filter(object -> object.objectClass().equals(supply.type()))
                .toList();
        return Choices.one(known, detail);
    }

    private Optional<Stake> owningAny(int choice) {
        return Choices.one(
                stakes().stream().filter(stake -> !stake.owned().isEmpty()).toList(), choice);
    }

    private Optional<Stake> owning(Attribute<?, ?> attribute, int choice) {
        return Choices.one(
                stakes().stream()
                        .filter(stake -> stake.updater().owns(attribute))
                        .toList(),
                choice);
    }
}
