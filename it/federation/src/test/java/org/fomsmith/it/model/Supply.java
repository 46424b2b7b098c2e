package org.fomsmith.it.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fomsmith.it.convoy.objects.Unit;
import org.fomsmith.it.model.Step.Trigger;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Region;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.value.Bytes;

/** A publication, with its stake in each object that it has registered or asked for. */
final class Supply {
    private final String federate;
    private final String label;
    private final ObjectClass<?, ?> type;
    private final Publication<? extends Unit.Updater> publication;
    private final List<Attribute<? super Unit, ?>> attributes;
    private final boolean yields;
    private final Ledger ledger;
    private final Map<Unit.Updater, Stake> stakes = new LinkedHashMap<>();

    /** One that yields releases whatever it is asked for. One that takes tries for whatever is offered. */
    Supply(
            Ambassador ambassador,
            ObjectClass<? extends Unit, ? extends Unit.Updater> type,
            List<Attribute<? super Unit, ?>> attributes,
            boolean yields,
            boolean takes,
            Ledger ledger,
            Consumer<Trigger> triggers) {
        this.federate = ambassador.name();
        this.label = federate + "'s publication " + ledger.nextNumber();
        this.type = type;
        this.publication = ambassador.publish(type, Choices.asArray(attributes));
        this.attributes = attributes;
        this.yields = yields;
        this.ledger = ledger;
        ledger.tell(label + " offers " + attributes + " of " + type + (yields ? ", and yields" : "")
                + (takes ? ", and takes" : ""));
        publication.onAcquire(outsideDetours((updater, granted) -> {
            stakeIn(updater).onAcquire(granted);
            triggers.accept(Trigger.ON_ACQUIRE);
        }));
        publication.onReleaseRequest(outsideDetours((updater, asked) -> {
            stakeIn(updater).onReleaseRequest(asked);
            triggers.accept(Trigger.ON_RELEASE_REQUEST);
        }));
        publication.onHandOver(outsideDetours((updater, gone) -> {
            stakeIn(updater).onHandOver(gone);
            triggers.accept(Trigger.ON_HAND_OVER);
        }));
        publication.onRefusal(outsideDetours((updater, refused) -> {
            stakeIn(updater).onRefusal(refused);
            triggers.accept(Trigger.ON_REFUSAL);
        }));
        if (takes) {
            ledger.followers().add(federate);
            publication.onOffer(outsideDetours((object, offered) -> {
                tryFor(object, offered);
                triggers.accept(Trigger.ON_OFFER);
            }));
        }
    }

    private <T> BiConsumer<T, Set<Attribute<?, ?>>> outsideDetours(BiConsumer<T, Set<Attribute<?, ?>>> listener) {
        return (object, attributes) -> {
            if (!ledger.isInDetour()) {
                listener.accept(object, attributes);
            }
        };
    }

    /** Changes what a restore must change back. */
    void disturb() {
        for (Unit.Updater updater : publication.updaters()) {
            if (updater.owns(Unit.FUEL)) {
                updater.setFuel(-1);
            }
            if (updater.name().equals(Choices.NAMES.get(0))) {
                updater.release(updater.ownedAttributes());
            } else {
                updater.withdraw();
            }
        }
        publication.register();
    }

    /** The result, after a restore, finds the updaters again, and checks that they are as they are now. */
    Runnable expectRestore() {
        List<Unit.Updater> before = List.copyOf(publication.updaters());
        List<String> states = before.stream().map(Supply::stateOf).toList();
        return () -> {
            List<Unit.Updater> fresh = new ArrayList<>(publication.updaters());
            List<String> restored = fresh.stream().map(Supply::stateOf).sorted().toList();
            ledger.check(
                    restored.equals(states.stream().sorted().toList()),
                    "%s is restored as %s, but was %s",
                    label,
                    restored,
                    states);
            fresh.removeAll(before);
            before.stream()
                    .filter(Unit.Updater::isRemoved)
                    .forEach(gone -> fresh.stream()
                            .filter(each -> each.name().equals(gone.name()))
                            .findFirst()
                            .ifPresent(back -> {
                                fresh.remove(back);
                                stakeIn(gone).moveTo(back);
                                stakes.put(back, stakes.remove(gone));
                            }));
        };
    }

    private static String stateOf(Unit.Updater updater) {
        return updater + " owns " + updater.ownedAttributes();
    }

    private Stake stakeIn(Unit.Updater updater) {
        return stakes.computeIfAbsent(
                updater, first -> new Stake(federate, label, updater, attributes, yields, ledger));
    }

    ObjectClass<?, ?> type() {
        return type;
    }

    Stream<Stake> stakes() {
        return stakes.values().stream().filter(stake -> !stake.updater().isRemoved());
    }

    List<Unit.Updater> deletable() {
        return stakes().map(Stake::updater)
                .filter(updater -> updater.owns(Choices.PRIVILEGE))
                .toList();
    }

    void register(String name, Optional<Region> region) {
        ledger.tell(label + " registers " + name
                + region.map(each -> " in " + each.ranges()).orElse(""));
        Unit.Updater updater =
                region.isPresent() ? publication.register(name, region.get()) : publication.register(name);

        stakeIn(updater);
        ledger.objects().put(name, new Ledger.Registration(federate, type, region));
        ledger.contested().remove(name);
        ledger.moved().remove(name);
        ledger.doubtful().remove(name);
        ledger.usedNames().add(name);
    }

    void delete(Unit.Updater updater) {
        ledger.tell(label + " deletes " + updater.name());
        updater.delete();

        ledger.objects().remove(updater.name());
    }

    void acquire(HlaObject object, int choice) {
        List<Attribute<? super Unit, ?>> asked = Choices.some(attributes, choice);
        ledger.tell(label + " asks for " + asked + " of " + object.name());
        stakeIn(publication.acquire(object, List.of())).noteRequest(asked, true);
        publication.acquire(object, asked);
    }

    void takeOver(HlaObject object) {
        ledger.tell(label + " takes over " + object.name());
        stakeIn(publication.acquire(object, List.of())).noteRequest(Choices.withPrivilege(attributes), true);
        publication.takeOver(object, Bytes.ofText(label));
    }

    void tryFor(HlaObject object, int choice) {
        tryFor(object, Choices.some(Choices.withPrivilege(attributes), choice));
    }

    private void tryFor(HlaObject object, Collection<? extends Attribute<?, ?>> asked) {
        ledger.tell(label + " tries for " + asked + " of " + object.name());
        stakeIn(publication.acquire(object, List.of())).noteRequest(asked, false);
        publication.acquireIfAvailable(object, asked);
    }

    void close() {
        ledger.tell(label + " closes");
        noteEnd();
        publication.close();
    }

    /** Its objects go with it. */
    void noteEnd() {
        deletable().forEach(updater -> ledger.objects().remove(updater.name()));
    }

    /** An RTI deletes an object of which it has granted the privilege to a leaving federate, although that has not heard of it. */
    void noteDoubts() {
        stakes().filter(stake -> stake.hasAskedForPrivilege()
                        && ledger.objects().containsKey(stake.updater().name()))
                .forEach(stake -> ledger.doubtful().add(stake.updater().name()));
    }
}
