package org.fomsmith.rpr.internal.parts;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.fomsmith.rpr.internal.wire.Members;
import org.fomsmith.rpr.part.Metric;
import org.fomsmith.rpr.part.Part;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectUpdater;

/** A copy of one entity's array of parts, to read, change and write back. */
final class PartList {
    private static final int TURRETS_OF_A_KIND = 10;
    private static final long STEP = 32;
    /** The n-th gun of each kind is so far behind the n-th turret. */
    private static final long TURRET_TO_GUN = Part.PRIMARY_GUN.number() - Part.PRIMARY_TURRET.number();

    private record Key(long part, long metric) {}

    private final Attribute<?, ?> attribute;
    private final List<Element> elements;
    private final List<Element> original;
    private final Map<Key, Integer> positions = new HashMap<>();

    PartList(HlaObject entity) {
        attribute = ArrayFormat.attributeOf(entity.objectClass())
                .orElseThrow(
                        () -> new IllegalArgumentException("\"" + entity.name() + "\" has no parts: it is known as a "
                                + entity.objectClass() + ", which is no PhysicalEntity"));
        elements = Members.read(entity, attribute)
                .map(ByteBuffer::wrap)
                .map(ArrayFormat.of(attribute)::decode)
                .orElseGet(ArrayList::new);
        original = List.copyOf(elements);
        for (int i = 0; i < elements.size(); i++) {
            if (elements.get(i) instanceof Element.Articulation each) {
                positions.putIfAbsent(new Key(each.part(), each.metric()), i);
            }
        }
    }

    Attribute<?, ?> attribute() {
        return attribute;
    }

    boolean isMoving() {
        return articulations().anyMatch(Element.Articulation::isMovingRate);
    }

    private Stream<Element.Articulation> articulations() {
        return elements.stream().filter(Element.Articulation.class::isInstance).map(Element.Articulation.class::cast);
    }

    private Optional<Element.Articulation> find(long part, long metric) {
        return Optional.ofNullable(positions.get(new Key(part, metric)))
                .map(at -> (Element.Articulation) elements.get(at));
    }

    /** A metric's value after some seconds at its rate. */
    OptionalDouble valueAfter(double seconds, long part, long metric) {
        Integer at = positions.get(new Key(part, metric));
        return at == null
                ? OptionalDouble.empty()
                : OptionalDouble.of(
                        ((Element.Articulation) Rates.after(elements, seconds).get(at)).value());
    }

    void advance(double seconds) {
        Collections.copy(elements, Rates.after(elements, seconds));
    }

    /** A rate alone moves nothing, so its metric starts at zero. */
    void set(Part part, Metric metric, float value) {
        boolean isRate = metric.number() % 2 == 0;
        if (isRate && find(part.number(), metric.number() - 1).isEmpty()) {
            put(part.number(), metric.number() - 1, 0);
        }
        put(part.number(), metric.number(), value);
    }

    private void put(long part, long metric, float value) {
        Integer at = positions.putIfAbsent(new Key(part, metric), elements.size());
        if (at == null) {
            elements.add(new Element.Articulation(0, carrierOf(part), part, metric, value));
        } else {
            Element.Articulation before = (Element.Articulation) elements.get(at);
            elements.set(at, before.with(before.attachedTo(), value));
        }
    }

    /** A gun is on the turret of its kind and number, if the entity has that. Anything else is on the entity itself. */
    private int carrierOf(long part) {
        boolean isGun = Stream.of(Part.PRIMARY_GUN, Part.SECONDARY_GUN)
                .anyMatch(first -> part >= first.number() && part < first.number() + TURRETS_OF_A_KIND * STEP);
        for (int i = 0; isGun && i < elements.size(); i++) {
            if (elements.get(i) instanceof Element.Articulation each && each.part() == part - TURRET_TO_GUN) {
                return i + 1;
            }
        }
        return 0;
    }

    /** A gun may have been set before its turret. */
    void writeTo(ObjectUpdater entity) {
        elements.replaceAll(element -> element instanceof Element.Articulation each && each.attachedTo() == 0
                ? each.with(carrierOf(each.part()), each.value())
                : element);
        for (int i = 0; i < original.size(); i++) {
            if (elements.get(i) instanceof Element.Articulation each && !each.equals(original.get(i))) {
                elements.set(i, each.counted());
            }
        }
        Members.write(entity, attribute, ArrayFormat.of(attribute).encode(elements));
    }
}
