package org.fomsmith.it.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.runtime.rti.RtiBackend;

/** The RTIs that a test with federates runs on. */
public enum TestedRti {
    EMBEDDED,
    /** The embedded RTI, delaying and reordering callbacks. */
    UNKIND,
    PORTICO,
    /** Portico through its API of HLA 1.3. */
    PORTICO_13,
    /** Any RTI of the standard API, in a run of its own. Its messages take real time. */
    OTHER;

    /** The most ticks by which the unkind RTI delays a callback. */
    public static final int LONGEST_DELAY = 3;

    /** The real time that a round of ticks leaves the other RTI for its messages. */
    private static final Duration REST = Duration.ofNanos(1000 * Long.getLong("other.rti.rest", 1000));

    /** Those that this run of the tests is for. */
    public static List<TestedRti> inThisRun() {
        return OtherRti.isUnderTest() ? List.of(OTHER) : List.of(EMBEDDED, UNKIND, PORTICO, PORTICO_13);
    }

    /** The one of this run that has the standard API. */
    public static TestedRti realInThisRun() {
        return OtherRti.isUnderTest() ? OTHER : PORTICO;
    }

    public boolean has(Ability ability) {
        return switch (this) {
            case EMBEDDED, UNKIND -> true;
            case PORTICO ->
                List.of(Ability.FURTHER_MODULES, Ability.MANAGEMENT_OBJECTS, Ability.NAMES_OF_RESIGNED)
                        .contains(ability);
            case PORTICO_13 ->
                List.of(Ability.REGIONS, Ability.SAVE_AND_RESTORE, Ability.NAMES_OF_RESIGNED)
                        .contains(ability);
            case OTHER -> !OtherRti.lacks().contains(ability);
        };
    }

    /** Skips the calling test if an ability is lacking. */
    public void require(Ability... abilities) {
        Stream.of(abilities).forEach(ability -> assumeTrue(has(ability), "The RTI lacks " + ability));
    }

    /** Whether a message has arrived by the receiver's next tick, and ties keep their order. */
    public boolean isPrompt() {
        return this == EMBEDDED || isPortico();
    }

    public boolean isPortico() {
        return this == PORTICO || this == PORTICO_13;
    }

    /** Lets messages travel between two rounds of ticks. */
    public void rest() {
        if (this == OTHER) {
            LockSupport.parkNanos(REST.toNanos());
        }
    }

    public RtiBackend backend() {
        return backend(Long.getLong("unkind.seed", 1));
    }

    public RtiBackend backend(long seed) {
        if (isPortico()) {
            return this == PORTICO ? Backends.portico() : Backends.portico13();
        }
        if (this == OTHER) {
            return OtherRti.get();
        }
        EmbeddedRti rti = EmbeddedRti.create();
        if (this == UNKIND) {
            rti.delayCallbacks(LONGEST_DELAY, seed);
        }
        return rti;
    }
}
