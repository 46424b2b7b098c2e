package org.fomsmith.rti.dis.internal.pdu;

import edu.nps.moves.dis.EntityID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fomsmith.rpr.value.EntityId;

/** Entity identifiers, and the instance names that remote entities get from them. */
public final class Identifiers {
    public static final EntityId NONE = new EntityId(0, 0, 0);

    private static final Pattern NAME = Pattern.compile("(\\d{1,5}):(\\d{1,5}):(\\d{1,5})");

    private Identifiers() {}

    public static EntityId of(EntityID id) {
        return new EntityId(id.getSite(), id.getApplication(), id.getEntity());
    }

    public static void set(EntityID field, EntityId id) {
        field.setSite(id.site());
        field.setApplication(id.application());
        field.setEntity(id.entity());
    }

    /** It is {@link #NONE} for a name of another form. */
    public static EntityId parse(String name) {
        Matcher parts = NAME.matcher(name);
        int[] numbers = parts.matches()
                ? IntStream.of(1, 2, 3)
                        .map(group -> Integer.parseInt(parts.group(group)))
                        .filter(number -> number <= EntityId.ANY)
                        .toArray()
                : new int[0];
        return numbers.length == 3 ? new EntityId(numbers[0], numbers[1], numbers[2]) : NONE;
    }

    /** What stands for the name of a sending federate. */
    public static String applicationOf(EntityId id) {
        return id.site() + ":" + id.application();
    }
}
