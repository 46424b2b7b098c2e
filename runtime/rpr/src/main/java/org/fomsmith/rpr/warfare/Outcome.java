package org.fomsmith.rpr.warfare;

import java.util.stream.Stream;

/**
 * How a round has ended.
 *
 * @since 1.1
 */
public enum Outcome {
    /** Any of the standard's other results, which the detonation's DetonationResultCode tells. */
    OTHER(0),
    /** It has hit an entity. The standard's high-explosive and armour-piercing hits count as this too. */
    ENTITY_IMPACT(1),
    /** It has gone off near an entity. */
    NEAR_ENTITY(2),
    /** It has hit the ground. */
    GROUND_IMPACT(3),
    /** It has gone off near the ground. */
    NEAR_GROUND(4),
    /** It has gone off near nothing. */
    DETONATION(5),
    /** It has not gone off. */
    DUD(6);

    private static final int FIRST_KIND_OF_HIT = 7;
    private static final int LAST_KIND_OF_HIT = 10;

    private final int number;

    Outcome(int number) {
        this.number = number;
    }

    /** Its number in SISO-REF-010. */
    public int number() {
        return number;
    }

    static Outcome of(long number) {
        return number >= FIRST_KIND_OF_HIT && number <= LAST_KIND_OF_HIT
                ? ENTITY_IMPACT
                : Stream.of(values())
                        .filter(each -> each.number == number)
                        .findFirst()
                        .orElse(OTHER);
    }
}
