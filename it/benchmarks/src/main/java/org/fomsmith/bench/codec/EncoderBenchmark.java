package org.fomsmith.bench.codec;

import hla.rti1516e.encoding.DecoderException;
import hla.rti1516e.encoding.EncoderFactory;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.fomsmith.bench.ground.types.SpatialVariantStruct;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Spatial through the EncoderFactory that the system property bench.encoderFactory names. */
@State(Scope.Thread)
@Warmup(iterations = 4, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 100, timeUnit = TimeUnit.MILLISECONDS)
public class EncoderBenchmark {
    SpatialVariantStruct spatial = Examples.spatial(0);
    byte[] bytes = Floor.encodeSpatial(spatial);
    private final StandardSpatial standard;

    public EncoderBenchmark() {
        try {
            Class<?> type = Class.forName(System.getProperty("bench.encoderFactory"));
            Object factory = type.getConstructors().length > 0
                    ? type.getConstructor().newInstance()
                    : type.getMethod("getInstance").invoke(null);
            standard = new StandardSpatial((EncoderFactory) factory);
            if (!Arrays.equals(standard.encode(spatial), bytes)
                    || !standard.decode(bytes).equals(spatial)) {
                throw new IllegalStateException(
                        type.getName() + " does not give the standard's bytes, so there is nothing to compare");
            }
        } catch (ReflectiveOperationException | DecoderException e) {
            throw new IllegalStateException("Cannot use the EncoderFactory in bench.encoderFactory", e);
        }
    }

    @Benchmark
    public byte[] encode() {
        return standard.encode(spatial);
    }

    @Benchmark
    public SpatialVariantStruct decode() throws DecoderException {
        return standard.decode(bytes);
    }
}
