package org.fomsmith.it.time;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import org.fomsmith.examples.workshop.Plan;

/** The workshop with one list of events and no RTI, as a reference. */
final class SequentialWorkshop {
    private record Event(Duration time, int station, int job, boolean isArrival) {}

    private final Plan plan;
    private final Queue<Event> events = new PriorityQueue<>(Comparator.comparing(Event::time));
    private final List<Queue<Integer>> queues = new ArrayList<>();
    private final List<Random> randoms = new ArrayList<>();
    private final List<List<String>> traces = new ArrayList<>();

    private SequentialWorkshop(Plan plan) {
        this.plan = plan;
        for (int station = 0; station < Plan.STATIONS.size(); station++) {
            queues.add(new ArrayDeque<>());
            randoms.add(plan.randomOf(station));
            traces.add(new ArrayList<>());
        }
        List<Duration> releases = plan.releases();
        IntStream.range(0, plan.jobs()).forEach(job -> events.add(new Event(releases.get(job), 0, job, true)));
    }

    /** The trace of each station. */
    static List<List<String>> tracesOf(Plan plan) {
        SequentialWorkshop workshop = new SequentialWorkshop(plan);
        while (!workshop.events.isEmpty() && workshop.events.element().time().compareTo(plan.length()) <= 0) {
            workshop.handle(workshop.events.remove());
        }
        return workshop.traces;
    }

    private void handle(Event event) {
        int station = event.station();
        Queue<Integer> queue = queues.get(station);
        Random random = randoms.get(station);
        traces.get(station)
                .add("%s %s %s job %s"
                        .formatted(
                                event.time(),
                                Plan.STATIONS.get(station),
                                event.isArrival() ? "gets" : "finishes",
                                event.job()));
        if (event.isArrival()) {
            queue.add(event.job());
        } else {
            queue.remove();
            plan.next(station, random)
                    .ifPresent(
                            next -> events.add(new Event(event.time().plus(plan.transit()), next, event.job(), true)));
        }
        if (event.isArrival() ? queue.size() == 1 : !queue.isEmpty()) {
            events.add(new Event(event.time().plus(plan.serviceTime(random)), station, queue.element(), false));
        }
    }
}
