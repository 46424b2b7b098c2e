package org.fomsmith.examples.workshop;

import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;

/**
 * The workshop's numbers. Jobs enter at the lathe and go on to the mill and the inspection, which sends some back to the lathe.
 *
 * @param transit how long a job needs from one station to the next, which is the federates' lookahead
 */
public record Plan(long seed, int jobs, Duration length, Duration transit) {
    public static final List<String> STATIONS = List.of("lathe", "mill", "inspection");

    /** The share of the time for which a station would be busy if no job came back. */
    private static final double LOAD = 0.5;

    private static final double REWORK = 0.25;

    /** When each job enters, in the order of their numbers. */
    public List<Duration> releases() {
        Random random = new Random(seed);
        return random.doubles(jobs)
                .sorted()
                .mapToObj(share -> Duration.ofNanos((long) (0.8 * share * length.toNanos())))
                .toList();
    }

    /** Each station draws from a sequence of its own, so that the result does not depend on which federate is quicker. */
    public Random randomOf(int station) {
        return new Random(new Random(seed + 1 + station).nextLong());
    }

    public Duration serviceTime(Random random) {
        double mean = LOAD * length.toNanos() / jobs;
        return Duration.ofNanos(1 + (long) (-mean * StrictMath.log(1 - random.nextDouble())));
    }

    /** Where a job goes from a station. It is empty once the job has passed its inspection. */
    public OptionalInt next(int station, Random random) {
        if (station + 1 < STATIONS.size()) {
            return OptionalInt.of(station + 1);
        }
        return random.nextDouble() < REWORK ? OptionalInt.of(0) : OptionalInt.empty();
    }
}
