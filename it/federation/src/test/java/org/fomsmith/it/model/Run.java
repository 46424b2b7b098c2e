package org.fomsmith.it.model;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.fomsmith.it.convoy.Convoy;
import org.fomsmith.it.model.Step.Trigger;
import org.fomsmith.it.support.Ability;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.rti.embedded.VirtualClock;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Liveness;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.rti.RtiBackend;
import org.fomsmith.runtime.rti.RtiException;

/** Plays a script in a federation of its own, waits until all is quiet, and checks the invariants. */
final class Run {
    private static final Duration ROUND = Duration.ofMillis(10);

    /** Longer than any delay, and shorter than the pause before a request is repeated, which could hide a lost value. */
    private static final int QUIET_ROUNDS = 60;

    private static final int MOST_ROUNDS = 2000;

    private final Script script;
    private final TestedRti tested;
    private final RtiBackend rti;
    private final String federation = "Model-" + UUID.randomUUID();
    private final VirtualClock clock = new VirtualClock(Instant.EPOCH);
    private final Ledger ledger = new Ledger();
    private final Signals signals = new Signals(ledger);
    private final Points points = new Points(ledger);
    private final Map<String, Clockwork> clockworks = new HashMap<>();
    private final Path saves;
    private final Map<Integer, Actor> actors = new TreeMap<>();
    private final List<Ambassador> everJoined = new ArrayList<>();
    private final Set<String> crashed = new HashSet<>();
    private final List<Step> armed = new ArrayList<>();

    private Run(Script script, TestedRti rti, Path saves) {
        this.saves = saves;
        this.script = script;
        this.tested = rti;
        this.rti = rti.backend(script.seed());
    }

    static Ledger play(Script script, TestedRti rti, Path saves) {
        Run run = new Run(script, rti, saves);
        run.attempt(run::playAndCheck);
        run.everJoined.forEach(federate -> run.attempt(federate::close));
        return run.ledger;
    }

    private void attempt(Runnable part) {
        try {
            part.run();
        } catch (RuntimeException | AssertionError e) {
            ledger.check(false, "Thrown: %s", traceOf(e));
        }
    }

    private static String traceOf(Throwable failure) {
        return failure
                + Stream.of(failure.getStackTrace())
                        .limit(10)
                        .map(frame -> "\n    at " + frame)
                        .collect(joining());
    }

    private void playAndCheck() {
        for (Step step : script.steps()) {
            if (step.trigger() == Trigger.NOW) {
                take(step);
            } else {
                armed.add(step);
            }
        }
        List.copyOf(actors.values())
                .forEach(actor -> clockworks.get(actor.ambassador().name()).enableTime(0));
        settle();
        new Invariants(ledger, actors.values(), tested.has(Ability.REGIONS) && !tested.has(Ability.DISCOVERY_BY_REGION))
                .check();
        signals.check();
        points.check();
    }

    private void settle() {
        Map<Actor, Double> times = tickUntilQuiet();
        actors.values()
                .forEach(actor -> ledger.check(
                        actor.ambassador().time() > times.get(actor),
                        "The clock of %s stands still",
                        actor.ambassador().name()));
    }

    /** The result is the time of each federate when the quiet began. */
    private Map<Actor, Double> tickUntilQuiet() {
        int quiet = 0;
        Map<Actor, Double> times = new HashMap<>();
        for (int round = 0; quiet < QUIET_ROUNDS && round < MOST_ROUNDS; round++) {
            if (quiet == 0) {
                actors.values()
                        .forEach(actor -> times.put(actor, actor.ambassador().time()));
            }
            int events = ledger.story().size();
            tickAll();
            tested.rest();
            quiet = ledger.story().size() == events ? quiet + 1 : 0;
        }
        ledger.check(quiet == QUIET_ROUNDS, "The federation does not come to rest");
        return times;
    }

    private void tickAll() {
        clock.advance(ROUND);
        List.copyOf(actors.values()).forEach(actor -> actor.ambassador().tick());
    }

    private void take(Step step) {
        Actor actor = actors.get(step.federate());
        if (step.action() == Step.Action.TICK_ALL) {
            ledger.tell("all tick");
            tickAll();
        } else if (actor == null && step.action() == Step.Action.JOIN) {
            join(step);
        } else if (actor != null) {
            String name = actor.ambassador().name();
            switch (step.action()) {
                case JOIN -> {}
                case TICK -> {
                    ledger.tell(name + " ticks");
                    actor.ambassador().tick();
                }
                case SIGNAL ->
                    signals.send(
                            name,
                            script.isLockstep()
                                    && actor.ambassador().nextTimestamp().isEmpty());
                case ENABLE_TIME -> clockworks.get(name).enableTime(step.detail());
                case POINT -> points.register(actor.ambassador(), step.target());
                case SAVE_AND_RESTORE -> saveAndRestore(actor.ambassador());
                case LEAVE, CRASH -> end(step);
                default -> actor.take(step);
            }
        }
    }

    private void saveAndRestore(Ambassador requester) {
        if (tested == TestedRti.OTHER) {
            // There a listener's call can meet the save, and would wait for the answers of federates that share its
            // thread.
            tickUntilQuiet();
        }
        if (tested.has(Ability.SAVE_AND_RESTORE)
                && actors.values().stream().anyMatch(actor -> actor.ambassador().equals(requester))) {
            new Detour(actors.values(), ledger, signals, () -> {
                        clock.advance(ROUND);
                        tested.rest();
                    })
                    .take(requester)
                    .ifPresent(failure -> ledger.check(failure.equals("A federate has left"), "%s", failure));
        }
    }

    private void join(Step step) {
        int place = step.federate();
        String name = String.valueOf((char) ('A' + everJoined.size()));
        ledger.tell(name + " joins");
        if (tested.isPortico()) {
            // There a joiner hears of an object only from the federate that may delete it.
            Set<String> orphans = new HashSet<>(ledger.objects().keySet());
            actors.values().stream()
                    .flatMap(actor -> actor.stakes().stream())
                    .filter(stake -> stake.updater().owns(Choices.PRIVILEGE))
                    .forEach(stake -> orphans.remove(stake.updater().name()));
            ledger.doubtful().addAll(orphans);
        }
        Ambassador ambassador = Ambassador.builder(Convoy.FOM)
                .rti(rti)
                .federation(federation)
                .name(name)
                .wallClock(clock)
                .timePolicy(script.timePolicy(step))
                .saveFolder(saves)
                // An object that has no owner of any value would time out.
                .liveness(Liveness.DEFAULT.withoutTimeout())
                .allowUnfilteredRegions()
                .onProblem(problem -> onProblem(name, problem))
                .join();
        everJoined.add(ambassador);
        points.join(ambassador);
        clockworks.put(name, new Clockwork(ambassador, script.startsLater(step), ledger));
        actors.put(
                place,
                new Actor(
                        ambassador,
                        script.isLockstep() || tested == TestedRti.OTHER,
                        ledger,
                        trigger -> fire(place, trigger)));
        signals.join(ambassador, () -> fire(place, Trigger.ON_SIGNAL));
    }

    private void onProblem(String federate, Problem problem) {
        boolean isLoss = problem.cause()
                .filter(cause -> cause instanceof RtiException e && e.reason() == RtiException.Reason.CONNECTION_LOST)
                .isPresent();
        ledger.check(
                isLoss && crashed.contains(federate),
                "%s has a problem: %s %s",
                federate,
                problem.message(),
                problem.cause().map(Run::traceOf).orElse(""));
    }

    private void fire(int place, Trigger trigger) {
        armed.stream()
                .filter(step -> !ledger.isInDetour() && step.federate() == place && step.trigger() == trigger)
                .findFirst()
                .filter(armed::remove)
                .ifPresent(this::take);
    }

    /** Only the embedded RTI can crash a federate of this JVM. On the others it leaves. */
    private void end(Step step) {
        Actor actor = actors.remove(step.federate());
        String name = actor.ambassador().name();
        actor.noteEnd();
        signals.leave(name);
        points.leave(name);
        if (step.action() == Step.Action.CRASH && rti instanceof EmbeddedRti embedded) {
            ledger.tell(name + " crashes");
            crashed.add(name);
            signals.crash(name);
            embedded.crash(name);
        } else {
            ledger.tell(name + " leaves");
            actor.ambassador().close();
        }
    }
}
