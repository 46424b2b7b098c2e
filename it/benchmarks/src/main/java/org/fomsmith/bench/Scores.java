package org.fomsmith.bench;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs each benchmark when its score is first wanted. A score is the median of all iterations, in nanoseconds. */
final class Scores {
    private final Map<String, RunResult> results = new LinkedHashMap<>();

    double time(Class<?> benchmark, String method, String... parameter) {
        return median(result(benchmark, method, parameter));
    }

    /** The bytes that one operation allocates. */
    double allocation(Class<?> benchmark, String method) {
        return requireNonNull(result(benchmark, method).getSecondaryResults().get("gc.alloc.rate.norm"))
                .getStatistics()
                .getPercentile(50);
    }

    /** Each score so far, with the least and the greatest of its iterations. */
    List<String> lines() {
        return results.entrySet().stream()
                .map(each -> line(each.getKey(), each.getValue()))
                .toList();
    }

    private static String line(String name, RunResult result) {
        return String.format(
                Locale.ROOT,
                "%s\t%.1f\t%.1f\t%.1f",
                name,
                median(result),
                result.getPrimaryResult().getStatistics().getMin(),
                result.getPrimaryResult().getStatistics().getMax());
    }

    private static double median(RunResult result) {
        return result.getPrimaryResult().getStatistics().getPercentile(50);
    }

    /** The parameter is a name and a value, or nothing. */
    private RunResult result(Class<?> benchmark, String method, String... parameter) {
        String name = benchmark.getSimpleName() + "." + method + (parameter.length == 0 ? "" : " " + parameter[1]);
        return results.computeIfAbsent(name, unused -> {
            ChainedOptionsBuilder options = new OptionsBuilder()
                    .include(Pattern.quote(benchmark.getName() + "." + method) + "$")
                    .mode(benchmark.isAnnotationPresent(BenchmarkMode.class) ? Mode.SingleShotTime : Mode.AverageTime)
                    .timeUnit(TimeUnit.NANOSECONDS)
                    .addProfiler(GCProfiler.class)
                    .jvmArgsAppend(
                            "-Xms2g",
                            "-Xmx2g",
                            "-XX:+AlwaysPreTouch",
                            "-Dportico.connection=jvm",
                            "-Dportico.loglevel=OFF")
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT);
            if (parameter.length > 0) {
                options.param(parameter[0], parameter[1]);
            }
            try {
                RunResult result = new Runner(options.build()).runSingle();
                System.out.println(line(name, result));
                return result;
            } catch (RunnerException e) {
                throw new IllegalStateException(name + " failed", e);
            }
        });
    }
}
