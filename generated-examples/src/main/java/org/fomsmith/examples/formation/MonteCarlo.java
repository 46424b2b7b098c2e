package org.fomsmith.examples.formation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.fomsmith.examples.space.Space;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.runtime.Ambassador;

/** Repeats the formation with the seeds from one on, on all cores, each run on an embedded RTI of its own. */
public final class MonteCarlo {
    private static final int BINS = 10;
    private static final int BAR = 40;

    private final long firstSeed;
    private final List<Formation.Outcome> outcomes;

    /** Does the runs, and tells the progress how many have ended. */
    public MonteCarlo(int craft, int runs, long firstSeed, IntConsumer progress) {
        if (runs < 1) {
            throw new IllegalArgumentException("There must be at least 1 run, not " + runs);
        }
        AtomicInteger ended = new AtomicInteger();
        this.firstSeed = firstSeed;
        this.outcomes = LongStream.range(firstSeed, firstSeed + runs)
                .parallel()
                .mapToObj(seed -> {
                    EmbeddedRti rti = EmbeddedRti.create();
                    Formation.Outcome outcome = Formation.run(
                            craft,
                            seed,
                            () -> Ambassador.builder(Space.FOM).rti(rti).federation("Formation"));
                    progress.accept(ended.incrementAndGet());
                    return outcome;
                })
                .toList();
    }

    /** A heading, and a line for each run. */
    public List<String> csv() {
        List<String> lines = new ArrayList<>(List.of("seed,seconds,spread,converged"));
        for (int i = 0; i < outcomes.size(); i++) {
            Formation.Outcome outcome = outcomes.get(i);
            lines.add((firstSeed + i) + "," + outcome.seconds() + "," + outcome.spread() + ","
                    + (outcome.spread() <= Formation.AT_REST));
        }
        return lines;
    }

    /** How many runs took how long, as bars of text. */
    public List<String> histogram() {
        IntSummaryStatistics times =
                outcomes.stream().mapToInt(outcome -> (int) outcome.seconds()).summaryStatistics();
        int width = (times.getMax() - times.getMin()) / BINS + 1;
        int[] counts = new int[(times.getMax() - times.getMin()) / width + 1];
        outcomes.forEach(outcome -> counts[((int) outcome.seconds() - times.getMin()) / width]++);
        int most = Arrays.stream(counts).max().orElseThrow();
        return IntStream.range(0, counts.length)
                .mapToObj(bin -> String.format(
                        Locale.ROOT,
                        "%4d to %4d s %5d %s",
                        times.getMin() + bin * width,
                        times.getMin() + (bin + 1) * width - 1,
                        counts[bin],
                        "#".repeat((counts[bin] * BAR + most - 1) / most)))
                .toList();
    }
}
