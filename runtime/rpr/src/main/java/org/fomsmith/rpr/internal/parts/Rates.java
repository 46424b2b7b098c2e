package org.fomsmith.rpr.internal.parts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.rpr.part.Metric;

/** Extrapolates articulated parts. */
public final class Rates {
    private record Key(long part, long metric) {}

    private Rates() {}

    /** The elements after some seconds. An angle that turns stays within half a circle of zero, where a float is exact. */
    public static List<Element> after(List<Element> elements, double seconds) {
        Map<Key, Float> rates = new HashMap<>();
        for (Element element : elements) {
            if (element instanceof Element.Articulation each && each.isMovingRate()) {
                rates.putIfAbsent(new Key(each.part(), each.metric() - 1), each.value());
            }
        }
        return elements.stream()
                .map(element -> element instanceof Element.Articulation each
                        ? moved(each, seconds * rates.getOrDefault(new Key(each.part(), each.metric()), 0f))
                        : element)
                .toList();
    }

    private static Element moved(Element.Articulation stated, double change) {
        double value = stated.value() + change;
        boolean turns = change != 0 && stated.metric() >= Metric.AZIMUTH.number();
        return stated.with(stated.attachedTo(), (float) (turns ? Math.IEEEremainder(value, 2 * Math.PI) : value));
    }
}
