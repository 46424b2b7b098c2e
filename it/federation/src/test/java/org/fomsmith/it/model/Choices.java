package org.fomsmith.it.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fomsmith.it.convoy.Convoy;
import org.fomsmith.it.convoy.objects.Truck;
import org.fomsmith.it.convoy.objects.Unit;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.Range;

/** Turns the numbers of a step into choices among what exists. */
final class Choices {
    static final List<Attribute<? super Unit, ?>> ATTRIBUTES = List.of(Unit.FUEL, Unit.LOAD, Unit.POSITION);

    static final Attribute<? super Unit, ?> PRIVILEGE = Publication.PRIVILEGE_TO_DELETE;

    /** Few enough for federates to meet on one object, and for names to be used again. */
    static final List<String> NAMES = List.of("X", "Y", "Z");

    private Choices() {}

    static <T> Optional<T> one(List<T> options, int choice) {
        return options.isEmpty() ? Optional.empty() : Optional.of(options.get(choice % options.size()));
    }

    /** At least one, if there is any. */
    static <T> List<T> some(List<T> options, int choice) {
        int bits = options.isEmpty() ? 0 : 1 + choice % ((1 << options.size()) - 1);
        return IntStream.range(0, options.size())
                .filter(i -> (bits >> i & 1) == 1)
                .mapToObj(options::get)
                .toList();
    }

    static List<Attribute<? super Unit, ?>> withPrivilege(List<Attribute<? super Unit, ?>> attributes) {
        List<Attribute<? super Unit, ?>> whole = new ArrayList<>(attributes);
        whole.add(PRIVILEGE);
        return whole;
    }

    static ObjectClass<? extends Unit, ? extends Unit.Updater> objectClass(int choice) {
        return choice % 5 == 0 ? Truck.CLASS : Unit.CLASS;
    }

    static Range lane(int choice) {
        return Convoy.LANE.range(choice % 2, choice % 2 + 1);
    }

    @SuppressWarnings("unchecked") // An array cannot have the list's element type.
    static Attribute<? super Unit, ?>[] asArray(List<Attribute<? super Unit, ?>> attributes) {
        return (Attribute<? super Unit, ?>[]) attributes.toArray(Attribute<?, ?>[]::new);
    }
}
