package org.fomsmith.codegen.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.support.Compiled;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.codegen.support.JavaValues;
import org.fomsmith.dynamic.DynamicFom;
import org.fomsmith.dynamic.Value;
import org.fomsmith.dynamic.ValueType;
import org.fomsmith.parser.internal.ParserOptions;
import org.fomsmith.runtime.codec.Codec;
import org.fomsmith.runtime.codec.DecodeException;

/** Random FOMs are generated and compiled. Their codecs must agree with a second encoder and with the dynamic codecs, and survive bad bytes. */
class RandomTypesTest {
    private static final int TYPES_PER_FOM = 120;
    private static final int VALUES_PER_TYPE = 6;
    private static final int DAMAGES_PER_VALUE = 24;
    private static final long ALLOCATION_ALLOWANCE = 2 << 20;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Property(seed = "1516", tries = 4, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void valuesRoundTripAndBadBytesAreHarmless(@ForAll long seed) throws IOException {
        RandomFom fom = new RandomFom(seed, TYPES_PER_FOM);
        Path folder = Files.createTempDirectory(Path.of("target"), "random-fom");
        Path module = FomXml.write(
                folder,
                "Random.xml",
                FomXml.probe(fom.types.stream().map(RandomType::name).toList()),
                FomXml.types(fom.rows.toArray(String[]::new)));
        Compiled compiled = new Compiled(
                folder,
                List.of(module),
                GeneratorOptions.of(Compiled.PACKAGE).withParser(ParserOptions.DEFAULTS.withCounts(fom.countRules)));
        assertThat(compiled.warnings).isEmpty();

        DynamicFom dynamic = DynamicFom.builder(module).counts(fom.countRules).read();
        Random random = new Random(seed);
        for (RandomType type : fom.types) {
            Codec<Object> codec = compiled.codec(type.name());
            for (int i = 0; i < VALUES_PER_TYPE; i++) {
                RandomType.Out out = new RandomType.Out();
                JsonElement json = type.sample(random, out);
                Object value = new JavaValues(compiled).of(type.name(), json);
                byte[] bytes = out.toByteArray();
                ValueType tree = dynamic.type(type.name());
                assertThat(tree.codec().encode(tree.parse(json.toString())))
                        .as("%s in %s: %s", type.name(), module, json)
                        .isEqualTo(bytes);
                assertAgree(codec, tree, bytes);

                assertThat(codec.encode(value))
                        .as("%s in %s: %s", type.name(), module, value)
                        .isEqualTo(bytes);
                assertThat(codec.decode(bytes))
                        .as("%s in %s", type.name(), module)
                        .isEqualTo(value);
                for (int damage = 0; damage < DAMAGES_PER_VALUE && bytes.length > 0; damage++) {
                    byte[] damaged = damaged(bytes, random);
                    assertHarmless(codec, damaged);
                    assertAgree(codec, tree, damaged);
                }
            }
        }
    }

    /** Both refuse some bytes, or both read the same value in them. The dynamic one's also passes through JSON, which has one NaN. */
    private static void assertAgree(Codec<Object> generated, ValueType dynamic, byte[] bytes) {
        String what = dynamic + " in " + HexFormat.of().formatHex(bytes);
        Object expected;
        try {
            expected = generated.decode(bytes);
        } catch (DecodeException refused) {
            assertThatThrownBy(() -> dynamic.codec().decode(bytes), "%s", what).isInstanceOf(DecodeException.class);
            return;
        }
        Value read = dynamic.parse(dynamic.codec().decode(bytes).toString());
        assertThat(generated.decode(dynamic.codec().encode(read))).as(what).isEqualTo(expected);
    }

    private static byte[] damaged(byte[] original, Random random) {
        byte[] bytes = original.clone();
        int at = random.nextInt(bytes.length);
        switch (random.nextInt(4)) {
            case 0 -> bytes = Arrays.copyOf(bytes, at);
            case 1 -> bytes[at] = (byte) random.nextInt();
            case 2 -> bytes[at & ~3] = 0x7F;
            default -> Arrays.fill(bytes, at & ~3, Math.min(bytes.length, (at & ~3) + 4), (byte) -1);
        }
        return bytes;
    }

    private static void assertHarmless(Codec<Object> codec, byte[] bytes) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        Object value = null;
        DecodeException fault = null;
        try {
            value = codec.decode(bytes);
        } catch (DecodeException e) {
            fault = e;
        }
        assertThat(THREADS.getCurrentThreadAllocatedBytes() - before)
                .as("allocated for %s", codec)
                .isLessThan(ALLOCATION_ALLOWANCE);
        if (fault == null) {
            assertThat(codec.decode(codec.encode(value))).isEqualTo(value);
        } else {
            assertThat(fault.path()).startsWith(codec.toString());
        }
    }
}
