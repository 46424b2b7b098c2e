package org.fomsmith.bench;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.fomsmith.bench.Scores.Case;
import org.fomsmith.bench.codec.CodecBenchmark;
import org.fomsmith.bench.codec.EncoderBenchmark;
import org.fomsmith.bench.federation.Footprint;
import org.fomsmith.bench.federation.GrantBenchmark;
import org.fomsmith.bench.federation.IdleBenchmark;
import org.fomsmith.bench.federation.PlainUpdateBenchmark;
import org.fomsmith.bench.federation.UpdateBenchmark;
import org.fomsmith.bench.generator.GeneratorBenchmark;
import org.fomsmith.runtime.codec.Wire;

/** Writes ratios.tsv, and scores.tsv with the times behind it, into the working directory. */
public final class Ratios {
    private static final int ARRAY_HEADER = 16;

    /** A short benchmark can fall wholly into a slow spell of the machine, so it takes more turns. */
    private static final int SHORT_TURNS = 8;

    private static final int LONG_TURNS = 3;

    private final Scores scores = new Scores();
    private final Map<String, DoubleSupplier> rows = new LinkedHashMap<>();

    private Ratios(boolean hasPortico, boolean hasEncoders) {
        rows.put(
                "codec-vs-floor",
                () -> CodecBenchmark.CASES.stream()
                        .flatMap(each -> Stream.of(each + "Encode", each + "Decode"))
                        .mapToDouble(method -> scores.ratio(codec(method), codec(method + "Floor"), SHORT_TURNS))
                        .max()
                        .orElseThrow());
        rows.put(
                "encode-garbage-bytes",
                () -> CodecBenchmark.lengths().entrySet().stream()
                        .mapToDouble(each -> Math.rint(scores.allocation(codec(each.getKey() + "Encode")))
                                - Wire.align(ARRAY_HEADER + each.getValue(), 8))
                        .max()
                        .orElseThrow());
        if (hasEncoders) {
            ratio("encoders-vs-spatial-encode", new Case(EncoderBenchmark.class, "encode"), codec("spatialEncode"));
            ratio("encoders-vs-spatial-decode", new Case(EncoderBenchmark.class, "decode"), codec("spatialDecode"));
        }
        if (hasPortico) {
            ratio("embedded-vs-portico", update("portico 1000"), update("embedded 1000"));
            ratio("proxies-vs-plain", new Case(PlainUpdateBenchmark.class, "update"), update("portico 1000"));
            rows.put(
                    "grants-vs-plain",
                    () -> Math.min(
                            scores.ratio(grant("spinning"), grant("proxies"), LONG_TURNS),
                            scores.ratio(grant("sleeping"), grant("proxies"), LONG_TURNS)));
        }
        ratio("idle-tick-growth", idle("100000"), idle("1000"));
        ratio("update-growth", update("embedded 100000"), update("embedded 10000"));
        ratio("update-growth-shuffled", update("shuffled 100000"), update("shuffled 10000"));
        rows.put("bytes-per-entity", Footprint::bytesPerEntity);
        ratio("generate-vs-javac", generator("generate", "largest"), generator("compile", "largest"));
        ratio("generate-growth", generator("generate", "10"), generator("generate", "1"));
    }

    private void ratio(String row, Case over, Case under) {
        rows.put(row, () -> scores.ratio(over, under, LONG_TURNS));
    }

    public static void main(String[] args) throws IOException {
        // JMH starts each fork with this class path.
        System.setProperty(
                "java.class.path",
                Stream.of("java.class.path", "rti.jar", "bench.classpath")
                        .map(name -> System.getProperty(name, ""))
                        .filter(entry -> !entry.isEmpty())
                        .collect(joining(File.pathSeparator)));
        Ratios ratios = new Ratios(
                !System.getProperty("rti.jar", "").isEmpty(),
                !System.getProperty("bench.encoderFactory", "").isEmpty());
        List<String> lines = ratios.rows.entrySet().stream()
                .filter(row -> row.getKey().matches(System.getProperty("bench.rows", ".*")))
                .map(row -> row.getKey() + "\t"
                        + BigDecimal.valueOf(row.getValue().getAsDouble())
                                .setScale(2, RoundingMode.HALF_UP)
                                .stripTrailingZeros()
                                .toPlainString())
                .toList();
        Files.write(Path.of("ratios.tsv"), lines);
        Files.write(Path.of("scores.tsv"), ratios.scores.lines());
        lines.forEach(System.out::println);
    }

    private static Case codec(String method) {
        return new Case(CodecBenchmark.class, method);
    }

    private static Case update(String setting) {
        return new Case(UpdateBenchmark.class, "update", "setting", setting);
    }

    private static Case grant(String kind) {
        return new Case(GrantBenchmark.class, "grant", "kind", kind);
    }

    private static Case idle(String entities) {
        return new Case(IdleBenchmark.class, "tick", "entities", entities);
    }

    private static Case generator(String method, String fom) {
        return new Case(GeneratorBenchmark.class, method, "fom", fom);
    }
}
