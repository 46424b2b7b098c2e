package org.fomsmith.bench;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.fomsmith.bench.Scores.Case;
import org.fomsmith.bench.codec.CodecBenchmark;
import org.fomsmith.bench.codec.DynamicBenchmark;
import org.fomsmith.bench.codec.EncoderBenchmark;
import org.fomsmith.bench.federation.Footprint;
import org.fomsmith.bench.federation.GrantBenchmark;
import org.fomsmith.bench.federation.IdleBenchmark;
import org.fomsmith.bench.federation.NetworkBenchmark;
import org.fomsmith.bench.federation.PlainUpdateBenchmark;
import org.fomsmith.bench.federation.RecordBenchmark;
import org.fomsmith.bench.federation.RegionBenchmark;
import org.fomsmith.bench.federation.UpdateBenchmark;
import org.fomsmith.bench.generator.GeneratorBenchmark;
import org.fomsmith.bench.generator.UnchangedBuild;
import org.fomsmith.bench.modules.ModulesBenchmark;
import org.fomsmith.bench.motion.MotionBenchmark;
import org.fomsmith.bench.motion.MoveBenchmark;
import org.fomsmith.bench.motion.SentMoveBenchmark;
import org.fomsmith.runtime.codec.Wire;

/** What each row of ratios.tsv measures. Nothing runs until a row is asked for its figure. */
final class Rows {
    private static final int ARRAY_HEADER = 16;

    /** A short benchmark can fall wholly into a slow spell of the machine, so it takes more turns. */
    private static final int SHORT_TURNS = 5;

    private static final int LONG_TURNS = 2;

    private final Scores scores;
    private final Map<String, Callable<Double>> rows = new LinkedHashMap<>();

    Rows(Scores scores, boolean hasPortico, boolean hasEncoders) {
        this.scores = scores;
        addCodecs(hasEncoders);
        addMotion();
        if (hasPortico) {
            addPortico();
        }
        ratio("record-vs-subscribe-embedded", update("embedded 1000"), record("embedded"));
        addGrowth();
        rows.put("bytes-per-entity", () -> Footprint.bytesPerEntity(false));
        rows.put("bytes-per-drawn-entity", () -> Footprint.bytesPerEntity(true));
        addGenerator();
    }

    Map<String, Callable<Double>> byName() {
        return Collections.unmodifiableMap(rows);
    }

    private void addCodecs(boolean hasEncoders) {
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

        ratio("dynamic-vs-generated", new Case(DynamicBenchmark.class, "decode"), codec("spatialDecode"));
    }

    private void addMotion() {
        Case move = new Case(MoveBenchmark.class, "move");
        ratio("move-vs-floor", move, new Case(MoveBenchmark.class, "moveFloor"));
        rows.put("move-garbage-bytes", () -> Math.rint(scores.allocation(move)));
        Case motion = new Case(MotionBenchmark.class, "motion");
        ratio("motion-vs-floor", motion, new Case(MotionBenchmark.class, "motionFloor"));
        rows.put("motion-garbage-bytes", () -> Math.rint(scores.allocation(motion)));
        ratio("mapped-vs-direct", sentMove("mapped"), sentMove("direct"));
    }

    private void addPortico() {
        ratio("proxies-vs-plain", new Case(PlainUpdateBenchmark.class, "update"), update("portico 1000"));
        ratio("network-vs-plain", network("plain"), network("proxies"));
        rows.put("grants-vs-plain", () -> overFasterPlainFederate("steps"));
        rows.put("events-vs-plain", () -> overFasterPlainFederate("events"));
        ratio("record-vs-subscribe", update("portico 1000"), record("portico"));
    }

    private double overFasterPlainFederate(String time) {
        return Math.min(
                scores.ratio(grant("spinning " + time), grant("proxies " + time), LONG_TURNS),
                scores.ratio(grant("sleeping " + time), grant("proxies " + time), LONG_TURNS));
    }

    private void addGrowth() {
        ratio("idle-tick-growth", idle("100000"), idle("1000"));
        ratio("update-growth", update("embedded 100000"), update("embedded 10000"));
        ratio("update-growth-shuffled", update("shuffled 100000"), update("shuffled 10000"));
        ratio("region-growth", region("50000"), region("5000"));
        rows.put(
                "modules-growth",
                () -> ModulesBenchmark.KINDS.stream()
                        .mapToDouble(kind -> scores.ratio(modules(kind + " 10000"), modules(kind + " 1000"), 2))
                        .max()
                        .orElseThrow());
    }

    private void addGenerator() {
        rows.put(
                "generate-vs-javac",
                () -> scores.ratio(generator("generate", "largest"), generator("compile", "largest"), 1));
        rows.put("generate-growth", () -> scores.ratio(generator("generate", "10"), generator("generate", "1"), 2));
        rows.put("unchanged-build", () -> {
            Map<String, List<Double>> times = UnchangedBuild.times();
            ToDoubleFunction<String> fastest = kind -> scores.fastest(
                    "UnchangedBuild " + kind,
                    requireNonNull(times.get(kind)).stream().mapToDouble(time -> time));
            return fastest.applyAsDouble("unchanged") / fastest.applyAsDouble("skipped");
        });
    }

    private void ratio(String row, Case over, Case under) {
        rows.put(row, () -> scores.ratio(over, under, LONG_TURNS));
    }

    private static Case sentMove(String kind) {
        return new Case(SentMoveBenchmark.class, "move", "kind", kind);
    }

    private static Case network(String kind) {
        return new Case(NetworkBenchmark.class, "update", "kind", kind);
    }

    private static Case record(String rti) {
        return new Case(RecordBenchmark.class, "update", "rti", rti);
    }

    private static Case region(String beacons) {
        return new Case(RegionBenchmark.class, "move", "beacons", beacons);
    }

    private static Case modules(String setting) {
        return new Case(ModulesBenchmark.class, "live", "setting", setting);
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
