package org.fomsmith.it.model;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.fomsmith.it.model.Step.Action;
import org.fomsmith.it.model.Step.Trigger;
import org.fomsmith.runtime.TimePolicy;

/** What the federates of one run do. The seed also decides the RTI's delays and the time policy. */
record Script(long seed, List<Step> steps) {
    static final Duration GRANT = Duration.ofMillis(100);

    private static final int FEDERATES = 4;
    private static final int LENGTH = 250;
    private static final int CHOICES = 960;
    private static final List<Trigger> TRIGGERS = List.of(Trigger.values());
    private static final List<Action> WEIGHTED = Stream.of(Action.values())
            .flatMap(action -> Collections.nCopies(action.weight(), action).stream())
            .toList();

    /** Three federates start with a publication, a subscription and an object, so that the random steps have something to work on. */
    static Script random(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Step> steps = new ArrayList<>();
        for (Action action : List.of(Action.JOIN, Action.PUBLISH, Action.SUBSCRIBE, Action.REGISTER)) {
            for (int federate = 0; federate < FEDERATES - 1; federate++) {
                steps.add(new Step(federate, Trigger.NOW, action, random.nextInt(CHOICES), random.nextInt(CHOICES)));
            }
        }
        while (steps.size() < LENGTH) {
            Action action = WEIGHTED.get(random.nextInt(WEIGHTED.size()));
            Trigger trigger = action.fitsListener() && random.nextInt(4) == 0
                    ? TRIGGERS.get(random.nextInt(TRIGGERS.size()))
                    : Trigger.NOW;
            steps.add(new Step(
                    random.nextInt(FEDERATES), trigger, action, random.nextInt(CHOICES), random.nextInt(CHOICES)));
        }
        return new Script(seed, steps);
    }

    /** Half the seeds run on the wall clock. The others run in Lockstep, with one or two steps to a timestamp, and some joiners that are event-driven. */
    TimePolicy timePolicy(Step join) {
        if (!isLockstep()) {
            return TimePolicy.wallClock();
        }
        TimePolicy policy = join.detail() % 4 == 0
                ? TimePolicy.nextEvent(GRANT)
                : TimePolicy.lockstep(GRANT.dividedBy(seed % 4 == 1 ? 1 : 2), GRANT, GRANT);
        return startsLater(join) ? policy.withLaterStart() : policy;
    }

    boolean startsLater(Step join) {
        return isLockstep() && join.target() % 4 == 0;
    }

    boolean isLockstep() {
        return seed % 2 == 1;
    }

    /** Leaves out ever smaller runs of steps, for as long as the script still fails. */
    Script shrink(Predicate<Script> fails) {
        Script shortest = this;
        for (int run = steps.size() / 2; run > 0; run /= 2) {
            shortest = shortest.withoutRuns(run, fails);
        }
        return shortest.steps.size() < steps.size() ? shortest.shrink(fails) : this;
    }

    private Script withoutRuns(int length, Predicate<Script> fails) {
        Script shortest = this;
        for (int end = steps.size(); end >= length; end -= length) {
            List<Step> rest = new ArrayList<>(shortest.steps);
            rest.subList(end - length, end).clear();
            Script shorter = new Script(seed, rest);
            shortest = fails.test(shorter) ? shorter : shortest;
        }
        return shortest;
    }

    @Override
    public String toString() {
        return steps.stream()
                .map(Step::toString)
                .collect(joining(",\n    ", "new Script(" + seed + ", List.of(\n    ", "))"));
    }
}
