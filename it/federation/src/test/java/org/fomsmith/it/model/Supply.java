package org.fomsmith.it.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    private final List<Unit.Updater> registered = new ArrayList<>();

    /** One that yields releases whatever it is asked for. */
    Supply(
            Ambassador ambassador,
            ObjectClass<? extends Unit, ? extends Unit.Updater> type,
            List<Attribute<? super Unit, ?>> attributes,
            boolean yields,
            Ledger ledger,
            Consumer<Trigger> triggers) {
        this.federate = ambassador.name();
        this.label = federate + "'s publication " + ledger.nextNumber();
        this.type = type;
        this.publication = ambassador.publish(type, Choices.asArray(attributes));
        this.attributes = attributes;
        this.yields = yields;
        this.ledger = ledger;
        ledger.tell(label + " offers " + attributes + " of " + type + (yields ? ", and yields" : ""));
        publication.onAcquire((updater, granted) -> {
            stakeIn(updater).onAcquire(granted);
            triggers.accept(Trigger.ON_ACQUIRE);
        });
        publication.onReleaseRequest((updater, asked) -> {
            stakeIn(updater).onReleaseRequest(asked);
            triggers.accept(Trigger.ON_RELEASE_REQUEST);
        });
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

    List<Unit.Updater> registered() {
        return registered;
    }

    void register(String name, Optional<Region> region) {
        ledger.tell(label + " registers " + name
                + region.map(each -> " in " + each.ranges()).orElse(""));
        Unit.Updater updater =
                region.isPresent() ? publication.register(name, region.get()) : publication.register(name);
        registered.add(updater);
        stakeIn(updater);
        ledger.objects().put(name, new Ledger.Registration(federate, type, region));
        ledger.contested().remove(name);
        ledger.usedNames().add(name);
    }

    void delete(Unit.Updater updater) {
        ledger.tell(label + " deletes " + updater.name());
        updater.delete();
        registered.remove(updater);
        ledger.objects().remove(updater.name());
    }

    void acquire(HlaObject object, int choice) {
        List<Attribute<? super Unit, ?>> asked = Choices.some(attributes, choice);
        ledger.tell(label + " asks for " + asked + " of " + object.name());
        Stake stake = stakeIn(publication.acquire(object, List.of()));
        stake.noteRequest(asked.stream()
                .filter(attribute -> !stake.updater().owns(attribute))
                .toList());
        publication.acquire(object, asked);
    }

    void close() {
        ledger.tell(label + " closes");
        publication.close();
        noteEnd();
    }

    /** Its objects go with it. */
    void noteEnd() {
        registered.forEach(updater -> ledger.objects().remove(updater.name()));
    }
}
