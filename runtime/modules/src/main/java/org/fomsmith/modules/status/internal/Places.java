package org.fomsmith.modules.status.internal;

import java.util.Locale;
import java.util.Optional;
import org.fomsmith.runtime.motion.Geodetic;
import org.fomsmith.runtime.motion.Vector3;

/** A FOM does not say whether a position is geocentric. One near the Earth's surface is taken to be. */
final class Places {
    private static final double EARTH_RADIUS = 6.371e6;
    private static final double NEAR = 0.05;

    private Places() {}

    static Optional<Geodetic> of(Vector3 position) {
        return Math.abs(position.length() / EARTH_RADIUS - 1) <= NEAR
                ? Optional.of(Geodetic.of(position))
                : Optional.empty();
    }

    static String inWords(Geodetic place) {
        return String.format(
                Locale.ROOT,
                "%.6f\u00b0 %s, %.6f\u00b0 %s, %.1f m",
                Math.abs(place.latitudeDegrees()),
                place.latitudeDegrees() < 0 ? "S" : "N",
                Math.abs(place.longitudeDegrees()),
                place.longitudeDegrees() < 0 ? "W" : "E",
                place.height());
    }
}
