package org.fomsmith.it.model;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.fomsmith.it.support.Rounds;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.ListenerRegistration;
import org.fomsmith.runtime.SaveRequest;
import org.fomsmith.runtime.Saves;

/** Saves the federation as it happens to be, changes much of it, and restores it. The rest of the script must not notice. */
final class Detour {
    private static final int ROUNDS = 12;

    private final Collection<Actor> actors;
    private final Ledger ledger;
    private final Signals signals;
    private final Runnable betweenRounds;

    /** The actors are a live view, as a listener may make one leave. */
    Detour(Collection<Actor> actors, Ledger ledger, Signals signals, Runnable betweenRounds) {
        this.actors = actors;
        this.ledger = ledger;
        this.signals = signals;
        this.betweenRounds = betweenRounds;
    }

    /** The result is why the save has failed, if it has. */
    Optional<String> take(Ambassador requester) {
        String label = "save " + ledger.nextNumber();
        ledger.tell(requester.name() + " asks for " + label);
        Optional<String> failure = finish(requester, requester.saves().requestSave(label), Saves::onSaved);
        if (failure.isPresent()) {
            ledger.tell(failure.get());
            return failure;
        }
        ledger.tell("a detour begins");
        ledger.setInDetour(true);
        List<Runnable> checks = actors.stream().map(Actor::expectRestore).toList();
        actors.forEach(Actor::disturb);
        for (int round = 0; round < ROUNDS; round++) {
            signals.sendInDetour(requester.name());
            actors.forEach(actor -> actor.ambassador().tick());
            betweenRounds.run();
        }
        finish(requester, requester.saves().requestRestore(label), Saves::onRestored)
                .ifPresent(reason -> ledger.check(false, "%s", reason));
        checks.forEach(Runnable::run);
        ledger.setInDetour(false);
        ledger.tell(label + " is restored");
        return Optional.empty();
    }

    /** No federate ticks on once it has heard of the success, so that the ledger is in step with the save. */
    private Optional<String> finish(
            Ambassador requester,
            SaveRequest request,
            BiFunction<Saves, Consumer<String>, ListenerRegistration> success) {
        Set<Actor> done = new HashSet<>();
        List<ListenerRegistration> listeners = actors.stream()
                .map(actor -> success.apply(actor.ambassador().saves(), label -> done.add(actor)))
                .toList();
        int members = actors.size();
        Rounds.until(() -> actors.size() < members || request.failure().isPresent() || done.size() == members, () -> {
            for (Actor actor : List.copyOf(actors)) {
                if (!done.contains(actor) && actors.contains(actor)) {
                    actor.ambassador().tick();
                }
            }
        });
        listeners.forEach(ListenerRegistration::close);
        if (done.size() == members) {
            return Optional.empty();
        }
        Rounds.until(
                () -> (request.isDone()
                                || actors.stream()
                                        .noneMatch(actor -> actor.ambassador().equals(requester)))
                        && actors.stream()
                                .noneMatch(actor -> actor.ambassador().saves().isUnderWay()),
                () -> List.copyOf(actors).stream()
                        .filter(actors::contains)
                        .forEach(actor -> actor.ambassador().tick()));
        return Optional.of(
                actors.size() < members
                        ? "A federate has left"
                        : request.failure().orElseThrow());
    }
}
