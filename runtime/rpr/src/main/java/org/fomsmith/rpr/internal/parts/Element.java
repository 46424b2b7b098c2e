package org.fomsmith.rpr.internal.parts;

import org.fomsmith.rpr.part.Metric;
import org.fomsmith.runtime.value.Bytes;

/** An element of an entity's array of parts. */
public sealed interface Element {
    /**
     * One metric of an articulated part.
     *
     * @param changes counts its changes, modulo 256
     * @param attachedTo the position in the array, from 1, of the part that carries it; 0 for the entity itself
     */
    record Articulation(int changes, int attachedTo, long part, long metric, float value) implements Element {
        private static final int COUNTS = 256;
        private static final int LAST_RATE = Metric.ROTATION_RATE.number();

        /** Rates have the even numbers. */
        boolean isMovingRate() {
            return metric % 2 == 0 && metric > 0 && metric <= LAST_RATE && value != 0;
        }

        Articulation with(int newAttachedTo, float newValue) {
            return new Articulation(changes, newAttachedTo, part, metric, newValue);
        }

        Articulation counted() {
            return new Articulation((changes + 1) % COUNTS, attachedTo, part, metric, value);
        }
    }

    /** Any other kind, such as a store on a station, which is passed on as it is. */
    record Other(Bytes bytes) implements Element {}
}
