package org.fomsmith.bench.codec;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.fomsmith.dynamic.DynamicFom;
import org.fomsmith.dynamic.Value;
import org.fomsmith.runtime.codec.Codec;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Decoding Spatial with a FOM that is read at run time. */
@State(Scope.Thread)
@Warmup(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 100, timeUnit = TimeUnit.MILLISECONDS)
public class DynamicBenchmark {
    private @Nullable Codec<Value> codec;
    byte[] bytes = Floor.encodeSpatial(Examples.spatial(0));

    @Setup
    public void readFom() throws IOException {
        codec = DynamicFom.builder(Path.of(System.getProperty("project.root"), "it/benchmarks/src/main/fom"))
                .read()
                .type("SpatialVariantStruct")
                .codec();
    }

    @Benchmark
    public Value decode() {
        return requireNonNull(codec).decode(bytes);
    }
}
