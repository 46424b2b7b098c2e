package org.fomsmith.parser.internal.motion;

import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;

/** A part of a motion, with the names that FOMs usually give it. */
public enum Quantity {
    POSITION("position", "(world)?(location|position)(vector)?"),
    VELOCITY("velocity", "(linear)?velocity(vector)?"),
    ACCELERATION("acceleration", "(linear)?acceleration(vector)?"),
    ORIENTATION("orientation", "orientation"),
    ANGULAR_VELOCITY("angularVelocity", "angularvelocity(vector)?"),
    ALGORITHM("algorithm", "(deadreckoning|dr)?algorithm"),
    FROZEN("frozen", "(is)?frozen");

    private static final Map<String, Double> ANGLES = Map.of("rad(ian)?s?", 1.0, "deg(ree)?s?", Math.PI / 180);
    private static final Map<String, Double> LENGTHS = Map.of(
            "(m|met(er|re)s?)",
            1.0,
            "(km|kilomet(er|re)s?)",
            1000.0,
            "(ft|feet|foot)",
            0.3048,
            "(cm|centimet(er|re)s?)",
            0.01,
            "(mm|millimet(er|re)s?)",
            0.001);

    private final String key;
    private final String usualNames;

    Quantity(String key, String usualNames) {
        this.key = key;
        this.usualNames = usualNames;
    }

    public boolean isVector() {
        return this != ALGORITHM && this != FROZEN;
    }

    boolean isUsuallyCalled(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "").matches(usualNames);
    }

    /** The name of the runtime's MotionField for a component. */
    public String field(int component) {
        return isVector() ? name() + "_" + "XYZ".charAt(component) : name();
    }

    /** What turns a number in some units into SI. None are taken as SI, and the result is empty for units that cannot be converted. */
    OptionalDouble factor(String fomUnits) {
        String units = fomUnits.toLowerCase(Locale.ROOT)
                .replaceAll("\\(.*\\)|[\\s_-]", "")
                .replace("per", "/")
                .replaceAll("sec(ond)?s?", "s");
        if (units.isEmpty()) {
            return OptionalDouble.of(1);
        }
        String perTime = switch (this) {
            case VELOCITY, ANGULAR_VELOCITY -> "/s";
            case ACCELERATION -> "/s(quared|squared|/s|\\^?2|\\*\\*2|\u00b2)";
            default -> "";
        };
        Map<String, Double> known = this == ORIENTATION || this == ANGULAR_VELOCITY ? ANGLES : LENGTHS;
        if (this == VELOCITY && units.matches("kn|kts?|knots?")) {
            return OptionalDouble.of(1852.0 / 3600);
        }
        return known.entrySet().stream()
                .filter(unit -> units.matches(unit.getKey() + perTime))
                .mapToDouble(Map.Entry::getValue)
                .findFirst();
    }

    String key() {
        return key;
    }
}
