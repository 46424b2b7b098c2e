package org.fomsmith.rti.dis.internal.pairing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import edu.nps.moves.dis.EntityStatePdu;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The attributes that DIS keeps in the bits of an entity's appearance and capabilities. */
public final class Appearance {
    public static final int FROZEN = 1 << 21;
    public static final int DEACTIVATED = 1 << 23;

    private static final int GENERIC_CAMOUFLAGE = 4;

    private Appearance() {}

    static List<Field<EntityStatePdu>> fields(Edition edition, Family family) {
        boolean isPlatform = family.className().contains(".Platform");
        List<Field<EntityStatePdu>> fields = new ArrayList<>();
        for (String[] row : table()) {
            List<String> families = List.of(row[0].split(","));
            String names = edition.pick(row[3], row[4]);
            if (!names.equals("-")
                    && (families.contains(family.name()) || (isPlatform && families.contains("PLATFORM")))) {
                int count = Integer.parseInt(row[2]);
                int size = edition == Edition.RPR_2 && count > 1 ? Integer.BYTES : 1;
                Stream.of(names.split(","))
                        .forEach(name -> fields.add(Field.bits(
                                name, size, Integer.parseInt(row[1]), count, Appearance::bitsOf, Appearance::setBits)));
            }
        }
        if (edition == Edition.RPR_2 && (isPlatform || family == Family.HUMAN)) {
            fields.add(camouflage(family == Family.LAND ? 17 : family == Family.HUMAN ? 28 : 0));
        }
        return fields;
    }

    private static List<String[]> table() {
        try (InputStream in = requireNonNull(Appearance.class.getResourceAsStream("appearance.txt"))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split(" +"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** RPR 2 has one attribute for the paint bit and the two bits of the pattern. A first bit of zero means that there are none of the latter. */
    private static Field<EntityStatePdu> camouflage(int first) {
        return Field.number(
                "CamouflageType",
                Integer.BYTES,
                pdu -> (bitsOf(pdu) & 1) == 0 ? 0 : first == 0 ? GENERIC_CAMOUFLAGE : ((bitsOf(pdu) >>> first) & 3) + 1,
                (pdu, type) ->
                        setBits(pdu, bitsOf(pdu) | (type == 0 ? 0 : 1 | (first == 0 ? 0 : ((type - 1) & 3) << first))));
    }

    private static long bitsOf(EntityStatePdu pdu) {
        return ((long) pdu.getCapabilities() << Integer.SIZE) | Integer.toUnsignedLong(pdu.getEntityAppearance());
    }

    private static void setBits(EntityStatePdu pdu, long bits) {
        pdu.setEntityAppearance((int) bits);
        pdu.setCapabilities((int) (bits >>> Integer.SIZE));
    }
}
