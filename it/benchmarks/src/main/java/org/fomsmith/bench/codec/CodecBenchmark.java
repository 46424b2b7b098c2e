package org.fomsmith.bench.codec;

import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.fomsmith.bench.ground.interactions.Report;
import org.fomsmith.bench.ground.types.EntityTypeStruct;
import org.fomsmith.bench.ground.types.SpatialVariantStruct;
import org.fomsmith.runtime.codec.Codec;
import org.fomsmith.runtime.value.Doubles;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Each case four times: to encode and to decode, by generated code and by the floor. Inputs are in fields, so that none is a constant. */
@State(Scope.Thread)
@Warmup(iterations = 4, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 100, timeUnit = TimeUnit.MILLISECONDS)
public class CodecBenchmark {
    /** The cases, as the methods' names start. */
    public static final List<String> CASES = List.of("spatial", "type", "doubles", "text");

    private static final Codec<Doubles> DOUBLES = Report.SAMPLES.codec();
    private static final Codec<String> TEXT = Report.TEXT.codec();

    SpatialVariantStruct spatial = Examples.spatial(0);
    EntityTypeStruct type = Examples.TYPE;
    Doubles doubles = Examples.DOUBLES;
    String text = Examples.TEXT;
    byte[] spatialBytes = Floor.encodeSpatial(spatial);
    byte[] typeBytes = Floor.encodeType(type);
    byte[] doublesBytes = Floor.encodeDoubles(doubles);
    byte[] textBytes = Floor.encodeText(text);

    /** The length of each case's encoding. */
    public static Map<String, Integer> lengths() {
        CodecBenchmark inputs = new CodecBenchmark();
        return Map.of(
                "spatial",
                inputs.spatialBytes.length,
                "type",
                inputs.typeBytes.length,
                "doubles",
                inputs.doublesBytes.length,
                "text",
                inputs.textBytes.length);
    }

    @Benchmark
    public byte[] spatialEncode() {
        return SpatialVariantStruct.CODEC.encode(spatial);
    }

    @Benchmark
    public byte[] spatialEncodeFloor() {
        return Floor.encodeSpatial(spatial);
    }

    @Benchmark
    public SpatialVariantStruct spatialDecode() {
        return SpatialVariantStruct.CODEC.decode(spatialBytes);
    }

    @Benchmark
    public SpatialVariantStruct spatialDecodeFloor() {
        return Floor.decodeSpatial(spatialBytes);
    }

    @Benchmark
    public byte[] typeEncode() {
        return EntityTypeStruct.CODEC.encode(type);
    }

    @Benchmark
    public byte[] typeEncodeFloor() {
        return Floor.encodeType(type);
    }

    @Benchmark
    public EntityTypeStruct typeDecode() {
        return EntityTypeStruct.CODEC.decode(typeBytes);
    }

    @Benchmark
    public EntityTypeStruct typeDecodeFloor() {
        return Floor.decodeType(typeBytes);
    }

    @Benchmark
    public byte[] doublesEncode() {
        return DOUBLES.encode(doubles);
    }

    @Benchmark
    public byte[] doublesEncodeFloor() {
        return Floor.encodeDoubles(doubles);
    }

    @Benchmark
    public Doubles doublesDecode() {
        return DOUBLES.decode(doublesBytes);
    }

    @Benchmark
    public Doubles doublesDecodeFloor() {
        return Floor.decodeDoubles(doublesBytes);
    }

    @Benchmark
    public byte[] textEncode() {
        return TEXT.encode(text);
    }

    @Benchmark
    public byte[] textEncodeFloor() {
        return Floor.encodeText(text);
    }

    @Benchmark
    public String textDecode() {
        return TEXT.decode(textBytes);
    }

    @Benchmark
    public String textDecodeFloor() {
        return Floor.decodeText(textBytes);
    }
}
