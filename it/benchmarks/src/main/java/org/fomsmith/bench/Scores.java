package org.fomsmith.bench;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs benchmarks as their scores are wanted. A shared machine is slower for seconds at a time, so the two sides of a ratio take turns, each
 * time in a new JVM, and a score is the fastest iteration of all, in nanoseconds.
 */
final class Scores {

    /** A method, with the name and value of a parameter or without. */
    record Case(Class<?> benchmark, String method, List<String> parameter) {
        Case(Class<?> benchmark, String method, String... parameter) {
            this(benchmark, method, List.of(parameter));
        }

        @Override
        public String toString() {
            return benchmark.getSimpleName() + "." + method + (parameter.isEmpty() ? "" : " " + parameter.get(1));
        }
    }

    private final Map<Case, List<RunResult>> results = new HashMap<>();
    private final Map<String, double[]> times = new LinkedHashMap<>();

    double ratio(Case over, Case under, int turns) {
        for (int turn = 1; turn <= turns; turn++) {
            resultsOf(over, turn);
            resultsOf(under, turn);
        }
        return fastest(over.toString(), times(over)) / fastest(under.toString(), times(under));
    }

    /** Keeps the times of a case for {@link #lines}, and gives its score. */
    double fastest(String name, DoubleStream nanoseconds) {
        double[] sorted = nanoseconds.sorted().toArray();
        times.put(name, sorted);
        System.out.println(line(name, sorted));
        return sorted[0];
    }

    /** The bytes that one operation allocates. */
    double allocation(Case measured) {
        return requireNonNull(
                        resultsOf(measured, 1).get(0).getSecondaryResults().get("gc.alloc.rate.norm"))
                .getStatistics()
                .getPercentile(50);
    }

    /** Each case so far, with its fastest, its median and its slowest iteration. */
    List<String> lines() {
        return times.entrySet().stream()
                .map(each -> line(each.getKey(), each.getValue()))
                .toList();
    }

    private static String line(String name, double[] sorted) {
        return String.format(
                Locale.ROOT,
                "%s\t%.1f\t%.1f\t%.1f",
                name,
                sorted[0],
                sorted[sorted.length / 2],
                sorted[sorted.length - 1]);
    }

    private DoubleStream times(Case measured) {
        return resultsOf(measured, 1).stream()
                .flatMap(run -> run.getBenchmarkResults().stream())
                .flatMap(fork -> fork.getIterationResults().stream())
                .mapToDouble(iteration -> iteration.getPrimaryResult().getScore());
    }

    private List<RunResult> resultsOf(Case measured, int atLeast) {
        List<RunResult> runs = results.computeIfAbsent(measured, unused -> new ArrayList<>());
        while (runs.size() < atLeast) {
            runs.add(run(measured));
        }
        return runs;
    }

    private static RunResult run(Case measured) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(measured.benchmark().getName() + "." + measured.method()) + "$")
                .mode(
                        measured.benchmark().isAnnotationPresent(BenchmarkMode.class)
                                ? Mode.SingleShotTime
                                : Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .addProfiler(GCProfiler.class)
                .jvmArgsAppend(
                        "-Xms1g",
                        "-Xmx1g",
                        "-Xmn200m",
                        "-XX:+AlwaysPreTouch",
                        "-Dportico.connection=jvm",
                        "-Dportico.loglevel=OFF",
                        "-Djava.net.preferIPv4Stack=true",
                        // Portico's threads would keep a finished fork alive.
                        "-Djmh.shutdownTimeout=0")
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        if (!measured.parameter().isEmpty()) {
            options.param(measured.parameter().get(0), measured.parameter().get(1));
        }
        try {
            return new Runner(options.build()).runSingle();
        } catch (RunnerException e) {
            throw new IllegalStateException(measured + " failed", e);
        }
    }
}
