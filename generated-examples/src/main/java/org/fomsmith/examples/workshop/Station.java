package org.fomsmith.examples.workshop;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import org.fomsmith.examples.queues.interactions.Arrival;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;

/** One machine, which serves its jobs in the order of their arrival. */
public final class Station {
    private final Ambassador ambassador;
    private final Plan plan;
    private final int number;
    private final Random random;
    private final InteractionPublication<Arrival> departures;
    private final Queue<Integer> jobs = new ArrayDeque<>();
    private final List<String> trace = new ArrayList<>();

    /** Publishes, subscribes, and at the first station schedules the new jobs. */
    public Station(Ambassador ambassador, Plan plan, int number) {
        this.ambassador = ambassador;
        this.plan = plan;
        this.number = number;
        this.random = plan.randomOf(number);
        this.departures = ambassador.publish(Arrival.CLASS);
        ambassador.subscribe(Arrival.CLASS, arrival -> {
            if (arrival.getStation() == number) {
                arrive(arrival.getJob());
            }
        });
        List<Duration> releases = number == 0 ? plan.releases() : List.of();
        for (int job = 0; job < releases.size(); job++) {
            int released = job;
            ambassador.at(releases.get(job), () -> arrive(released));
        }
    }

    private void arrive(int job) {
        note("gets", job);
        jobs.add(job);
        if (jobs.size() == 1) {
            serveFirst();
        }
    }

    private void serveFirst() {
        ambassador.at(ambassador.exactTime().plus(plan.serviceTime(random)), this::finish);
    }

    private void finish() {
        int job = jobs.remove();
        note("finishes", job);
        plan.next(number, random)
                .ifPresent(next -> departures.send(
                        Arrival.builder().setStation(next).setJob(job).build()));
        if (!jobs.isEmpty()) {
            serveFirst();
        }
    }

    private void note(String verb, int job) {
        trace.add(ambassador.exactTime() + " " + Plan.STATIONS.get(number) + " " + verb + " job " + job);
    }

    /** Each event, with its time. */
    public List<String> trace() {
        return List.copyOf(trace);
    }
}
