package org.fomsmith.codegen.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.fomsmith.codegen.support.Compiled;
import org.fomsmith.codegen.support.Exchange;
import org.fomsmith.codegen.support.JavaValues;
import org.fomsmith.codegen.support.Run;
import org.fomsmith.codegen.support.Shared;
import org.fomsmith.parser.internal.model.Cardinality;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.parser.internal.model.Types;
import org.fomsmith.runtime.codec.Codec;
import org.fomsmith.runtime.model.HlaClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** SISO publishes RPR 2.0 both as an OMT file and as XML modules, which state the bytes that the OMT file leaves to convention. */
class OmtIT {
    private static final int VALUES_OF_EACH_MEMBER = 40;

    private final Random random = new Random(13);

    @TempDir
    private Path folder;

    private static Path omt() {
        return Shared.path("corpus/omt/RPR_FOM_v2.0_1.3.omt");
    }

    @Test
    void everyMemberOfRprReadsAndWritesTheBytesThatTheXmlModulesGive() throws IOException {
        Compiled assumed = new Compiled(folder, List.of(omt()));
        Compiled stated = new Compiled(folder, Shared.set("rpr2-modules"));
        JavaValues values = new JavaValues(stated);
        int compared = 0;
        for (FomClass owner : stated.model.allClasses()) {
            for (Member member : owner.members()) {
                Codec<Object> theirs = codec(stated, owner, member);
                Codec<Object> ours = codec(assumed, owner, member);
                for (int i = 0; i < VALUES_OF_EACH_MEMBER; i++) {
                    Object value = values.of(member.type(), sample(member.type(), stated.model.types()));
                    byte[] bytes = theirs.encode(value);
                    assertThat(inWords(ours.decode(bytes)))
                            .as("%s.%s", owner.name(), member.name())
                            .isEqualTo(inWords(value));
                    assertThat(ours.encode(ours.decode(bytes)))
                            .as("%s.%s", owner.name(), member.name())
                            .isEqualTo(bytes);
                }
                compared++;
            }
        }
        assertThat(compared).isEqualTo(588);
        assertThat(assumed.warnings).isEmpty();
    }

    @Test
    void theOmtFileWithItsFedFileRunsOnPortico() throws IOException {
        Compiled fom =
                new Compiled(folder, List.of(omt(), Shared.set("rpr2-fed").get(0)));

        assertThat(Exchange.run(fom, Exchange.portico())).isEmpty();
    }

    @Test
    void allFormatsOfRprTogetherGiveTheJavaOfTheXmlAlone() throws Exception {
        Path xml = Shared.set("rpr2-merged").get(0);
        Run together = new Run(folder, "p", omt(), Shared.set("rpr2-fed").get(0), xml).generate();
        Run alone = new Run(folder, "p", xml).generate();

        assertThat(together.warnings).isEmpty();
        assertThat(together.sources()).isEqualTo(alone.sources());
        for (String source : alone.sources()) {
            if (source.startsWith("p/types/")) {
                assertThat(together.text(source)).isEqualTo(alone.text(source));
            }
        }
    }

    /** The two files differ in the underscores of some enumerators' names. */
    private static String inWords(Object value) {
        return value.toString().replace("_", "");
    }

    @SuppressWarnings("unchecked") // It is handed only values of its own type.
    private static Codec<Object> codec(Compiled fom, FomClass owner, Member member) {
        HlaClass<?> type = (HlaClass<?>) fom.constant(fom.names.tree(owner).of(owner), "CLASS");
        return (Codec<Object>) type.members().stream()
                .filter(each -> each.name().equals(member.name()))
                .findFirst()
                .orElseThrow()
                .codec();
    }

    private JsonElement sample(String name, Types types) {
        DataType type = types.get(name);
        if (type instanceof DataType.Scalar scalar) {
            return new JsonPrimitive(number(scalar.primitive()));
        }
        if (type instanceof DataType.Enumeration enumeration) {
            return new JsonPrimitive(
                    any(enumeration.enumerators()).declaration().name());
        }
        if (type instanceof DataType.Array array) {
            Cardinality bounds = array.cardinality();
            return elements(array, Math.min(bounds.max(), bounds.min() + random.nextInt(4)), types);
        }
        return type instanceof DataType.Variant variant
                ? variant(variant, types)
                : fields((DataType.FixedRecord) type, types);
    }

    /** Its top bit is often set, which tells signed from unsigned. */
    private String number(Primitive primitive) {
        int unused = 64 - 8 * primitive.size();
        return switch (primitive.kind()) {
            case FLOAT -> String.valueOf(random.nextFloat());
            case SIGNED -> String.valueOf(random.nextLong() >> unused);
            default -> String.valueOf(random.nextLong() >>> unused);
        };
    }

    private JsonElement elements(DataType.Array array, int length, Types types) {
        if (types.get(array.element()) instanceof DataType.Scalar scalar
                && scalar.primitive().kind() == Primitive.Kind.CHARACTER) {
            return new JsonPrimitive("x".repeat(length));
        }
        JsonArray elements = new JsonArray();
        IntStream.range(0, length).forEach(i -> elements.add(sample(array.element(), types)));
        return elements;
    }

    private JsonElement fields(DataType.FixedRecord record, Types types) {
        JsonObject fields = new JsonObject();
        for (DataType.Field field : record.dataFields()) {
            DataType.Count count = field.count();
            if (count == null) {
                fields.add(field.name(), sample(field.type(), types));
            } else {
                int length = 2 + count.addend();
                fields.addProperty(count.field(), 2);
                fields.add(
                        field.name(),
                        elements(
                                (DataType.Array) types.get(field.type()),
                                count.squared() ? length * length : length,
                                types));
            }
        }
        return fields;
    }

    private JsonElement variant(DataType.Variant variant, Types types) {
        long selector = any(((DataType.Enumeration) types.get(variant.discriminantType())).enumerators())
                .values()
                .get(0);
        JsonObject value = new JsonObject();
        value.addProperty("discriminant", selector);
        value.add(
                "value",
                variant.alternatives().stream()
                        .filter(each -> each.values().contains(selector) != each.other())
                        .findFirst()
                        .map(each -> sample(each.type(), types))
                        .orElse(JsonNull.INSTANCE));
        return value;
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
