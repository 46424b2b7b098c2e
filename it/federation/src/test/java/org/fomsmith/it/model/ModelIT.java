package org.fomsmith.it.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.fomsmith.it.support.ForAnyRti;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.it.support.Warnings;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Random scripts of several federates must leave the {@link Invariants} true. */
class ModelIT {
    private static final long FIRST_SEED = Long.getLong("model.first", 0);

    // The scripts subscribe to subclasses late, which is warned of.
    private final Warnings warnings = new Warnings();

    @TempDir
    private Path saves;

    @AfterEach
    void close() {
        warnings.close();
    }

    @Test
    void onTheEmbeddedRti() {
        play(TestedRti.EMBEDDED, 200);
    }

    @Test
    void onTheUnkindRti() {
        play(TestedRti.UNKIND, 400);
    }

    @Test
    void onPortico() {
        play(TestedRti.PORTICO, 30);
    }

    @Test
    @ForAnyRti
    @EnabledIfSystemProperty(named = "other.rti", matches = "true")
    void onTheOtherRti() {
        play(TestedRti.OTHER, 30);
    }

    private void play(TestedRti rti, int seedsByDefault) {
        long seeds = Long.getLong("model.seeds", seedsByDefault);
        for (long seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++) {
            Script script = Script.random(seed);
            List<String> faults = Run.play(script, rti, saves).faults();
            assertThat(faults)
                    .withFailMessage(() -> report(script, rti, faults))
                    .isEmpty();
        }
    }

    private String report(Script script, TestedRti rti, List<String> faults) {
        Script shortest =
                script.shrink(shorter -> !Run.play(shorter, rti, saves).faults().isEmpty());
        Ledger ledger = Run.play(shortest, rti, saves);
        return "Seed %d, %s: %s%n%nIts shortest script:%n%s%n%nWhat happens in that:%n%s%n%n%s"
                .formatted(
                        script.seed(),
                        script.isLockstep() ? "in Lockstep" : "on the wall clock",
                        faults.get(0),
                        shortest,
                        String.join("\n", ledger.story()),
                        String.join("\n", ledger.faults()));
    }
}
