package org.fomsmith.codegen.wire;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.fomsmith.codegen.support.FomXml;

/** Data types of every encoding, nested at random. */
final class RandomFom {
    private static final int LARGEST_PART = 60;

    /** Every type, to be tested as a whole value. */
    final List<RandomType> types = new ArrayList<>();

    final List<String> rows = new ArrayList<>();
    final List<String> countRules = new ArrayList<>();

    private final Random random;
    /** The types whose end can be told, so that others may hold them. */
    private final List<RandomType> parts = new ArrayList<>();

    private final List<Integral> integers = new ArrayList<>();

    private record Integral(String name, int size, boolean signed, boolean littleEndian) {
        BigInteger whole(long bits) {
            return signed ? BigInteger.valueOf(bits) : new BigInteger(Long.toUnsignedString(bits));
        }

        long normal(long bits) {
            long shifted = bits << (64 - 8 * size);
            return signed ? shifted >> (64 - 8 * size) : shifted >>> (64 - 8 * size);
        }
    }

    RandomFom(long seed, int constructed) {
        random = new Random(seed);
        addPrimitives();
        rows.add(FomXml.array("Pad4", "HLAoctet", "Dynamic", "RPRpaddingTo32Array"));
        rows.add(FomXml.array("Pad8", "HLAoctet", "Dynamic", "RPRpaddingTo64Array"));
        for (int i = 0; i < constructed; i++) {
            String name = "Type" + i;
            switch (random.nextInt(10)) {
                case 0, 1, 2 -> addArray(name);
                case 3, 4, 5 -> addRecord(name);
                case 6, 7 -> addVariant(name);
                case 8 -> addCountedRecord(name);
                default -> addOpenEnded(name);
            }
        }
    }

    private void add(RandomType type) {
        types.add(type);
        if (type.size() <= LARGEST_PART) {
            parts.add(type);
        }
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private void addPrimitives() {
        for (int size : List.of(1, 2, 4, 8)) {
            for (boolean little : List.of(false, true)) {
                for (boolean signed : List.of(false, true)) {
                    Integral type =
                            new Integral((signed ? "S" : "U") + size + (little ? "le" : "be"), size, signed, little);
                    rows.add(FomXml.basic(
                            type.name(),
                            8 * size,
                            little ? "Little" : "Big",
                            signed ? "two's complement" : "unsigned"));
                    integers.add(type);
                    add(new RandomType(type.name(), size, 1, (values, out) -> {
                        long value = type.normal(values.nextLong());
                        out.number(value, size, little);
                        return new JsonPrimitive(type.whole(value));
                    }));
                }
                if (size >= 4) {
                    add(new RandomType("HLAfloat" + 8 * size + (little ? "LE" : "BE"), size, 1, (values, out) -> {
                        float value = (float) values.nextGaussian();
                        out.number(
                                size == 4 ? Float.floatToIntBits(value) : Double.doubleToLongBits(value), size, little);
                        return new JsonPrimitive((double) value);
                    }));
                }
            }
        }
        add(new RandomType("HLAboolean", 4, 1, (values, out) -> {
            int value = values.nextInt(2);
            out.number(value, 4, false);
            return new JsonPrimitive(value);
        }));
        for (int size : List.of(1, 2)) {
            add(new RandomType(size == 1 ? "HLAASCIIchar" : "HLAunicodeChar", size, 1, (values, out) -> {
                char value = (char) (1 + values.nextInt((1 << (8 * size)) - 1));
                out.number(value, size, false);
                return new JsonPrimitive(value);
            }));
        }
        RandomType ascii = types.get(types.size() - 2);
        rows.add(FomXml.array("Terminated", ascii.name(), "Dynamic", "RPRnullTerminatedArray"));
        add(new RandomType("Terminated", 1, 3, (values, out) -> {
            JsonElement text = elements(ascii, values.nextInt(5), values, out);
            out.write(0);
            return text;
        }));
    }

    private static JsonElement elements(RandomType element, int count, Random values, RandomType.Out out) {
        JsonArray array = new JsonArray();
        for (int i = 0; i < count; i++) {
            array.add(element.sample(values, out));
        }
        return element.name().matches("HLA.*[Cc]har")
                ? new JsonPrimitive(
                        array.asList().stream().map(JsonElement::getAsString).collect(joining()))
                : array;
    }

    private void addArray(String name) {
        RandomType element = pick(parts);
        int length = 1 + random.nextInt(3);
        if (random.nextBoolean()) {
            rows.add(FomXml.array(name, element.name(), String.valueOf(length), "HLAfixedArray"));
            add(new RandomType(
                    name,
                    element.boundary(),
                    length * element.size(),
                    (values, out) -> elements(element, length, values, out)));
        } else {
            rows.add(FomXml.array(
                    name,
                    element.name(),
                    random.nextBoolean() ? "Dynamic" : "[0.." + length + "]",
                    "HLAvariableArray"));
            add(new RandomType(name, Math.max(4, element.boundary()), length * element.size(), (values, out) -> {
                int count = values.nextInt(length + 1);
                out.number(count, 4, false);
                return elements(element, count, values, out);
            }));
        }
    }

    private void addRecord(String name) {
        List<RandomType> fields = new ArrayList<>();
        for (int i = random.nextInt(6); i >= 0; i--) {
            fields.add(pick(parts));
            if (random.nextInt(8) == 0) {
                int multiple = random.nextBoolean() ? 4 : 8;
                fields.add(new RandomType("Pad" + multiple, 1, 0, (values, out) -> {
                    out.align(multiple);
                    return JsonNull.INSTANCE;
                }));
            }
        }
        add(recordOf(name, fields));
    }

    private RandomType recordOf(String name, List<RandomType> fields) {
        rows.add(FomXml.fixedRecord(
                name,
                IntStream.range(0, fields.size())
                        .mapToObj(i -> "F" + i + ":" + fields.get(i).name())
                        .toArray(String[]::new)));
        int boundary = fields.stream().mapToInt(RandomType::boundary).max().orElseThrow();
        return new RandomType(
                name, boundary, fields.stream().mapToInt(RandomType::size).sum(), (values, out) -> {
                    JsonObject object = new JsonObject();
                    for (int i = 0; i < fields.size(); i++) {
                        object.add("F" + i, fields.get(i).sample(values, out));
                    }
                    return object;
                });
    }

    private RandomType lengthless(String name, RandomType element, ToIntFunction<Random> count) {
        rows.add(FomXml.array(name, element.name(), "Dynamic", "RPRlengthlessArray"));
        return new RandomType(
                name,
                element.boundary(),
                3 * element.size(),
                (values, out) -> elements(element, count.applyAsInt(values), values, out));
    }

    private void addCountedRecord(String name) {
        Integral counter = pick(integers);
        AtomicInteger count = new AtomicInteger();
        RandomType counterField = new RandomType(counter.name(), counter.size(), 1, (values, out) -> {
            count.set(values.nextInt(3));
            out.number(count.get(), counter.size(), counter.littleEndian());
            return new JsonPrimitive(count.get());
        });
        boolean squared = random.nextBoolean();
        countRules.add(name + ".F1 = " + (squared ? "(F0 + 1)^2" : "F0"));
        RandomType array = lengthless(
                name + "Items",
                pick(parts.subList(0, 24)),
                values -> squared ? (count.get() + 1) * (count.get() + 1) : count.get());
        add(recordOf(name, List.of(counterField, array, pick(parts))));
    }

    private void addOpenEnded(String name) {
        RandomType array = lengthless(name + "Tail", pick(parts), values -> values.nextInt(4));
        types.add(array);
        types.add(recordOf(name, List.of(pick(parts), array)));
    }

    /** Enumerators E0 to E7 select A0 (E0), A1 (E1 to E5) and no data (E6). E7 and unlisted values are HLAother's, if it is there. */
    private void addVariant(String name) {
        Integral base = pick(integers);
        long[] numbers =
                LongStream.range(0, 9).map(i -> base.normal(7 * i - 20)).toArray();
        rows.add(FomXml.enumeration(
                name + "Kind",
                base.name(),
                IntStream.range(0, 8).mapToObj(i -> "E" + i + "=" + numbers[i]).toArray(String[]::new)));
        List<RandomType> data = IntStream.range(0, random.nextBoolean() ? 3 : 2)
                .mapToObj(i -> pick(parts))
                .toList();
        List<String> alternatives = new ArrayList<>(List.of(
                "E0:A0:" + data.get(0).name(), "[E1..E4], E5:A1:" + data.get(1).name(), "E6:NA:NA"));
        if (data.size() == 3) {
            alternatives.add("HLAother:A2:" + data.get(2).name());
        }
        String encoding = pick(List.of("HLAvariantRecord", "RPRextendedVariantRecord", "HLAextendableVariantRecord"));
        rows.add(FomXml.variant(name, name + "Kind", encoding, alternatives.toArray(String[]::new)));

        boolean statesLength = !encoding.equals("HLAvariantRecord");
        int widest = encoding.startsWith("HLAext")
                ? 8
                : data.stream().mapToInt(RandomType::boundary).max().orElseThrow();
        int size = data.stream().mapToInt(RandomType::size).max().orElseThrow();
        add(new RandomType(name, Math.max(Math.max(widest, base.size()), statesLength ? 4 : 1), size, (values, out) -> {
            int enumerator = values.nextInt(9);
            int chosen = enumerator == 0 ? 0 : enumerator <= 5 ? 1 : enumerator == 6 ? 3 : 2;
            out.number(numbers[enumerator], base.size(), base.littleEndian());
            if (statesLength) {
                out.number(0, 4, false);
            }
            int lengthAt = out.size() - 4;
            out.align(widest);
            int start = out.size();
            JsonObject object = new JsonObject();
            object.addProperty("discriminant", base.whole(numbers[enumerator]));
            object.add("value", chosen < data.size() ? data.get(chosen).sample(values, out) : JsonNull.INSTANCE);
            if (statesLength) {
                out.patchInt(lengthAt, out.size() - start);
            }
            return object;
        }));
    }
}
