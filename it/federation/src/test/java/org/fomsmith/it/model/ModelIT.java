package org.fomsmith.it.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.it.model.Step.Trigger.NOW;

import java.nio.file.Path;
import java.util.List;
import org.fomsmith.it.model.Step.Action;
import org.fomsmith.it.model.Step.Trigger;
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
    void onPorticoThroughHla13() {
        play(TestedRti.PORTICO_13, 30);
    }

    @Test
    @ForAnyRti
    @EnabledIfSystemProperty(named = "other.rti", matches = "true")
    void onTheOtherRti() {
        play(TestedRti.OTHER, 30);
    }

    /** The save falls between the reuse of a name and the removal of the object that had it. */
    @Test
    void anObjectKeepsItsProxyWhenARestoreBringsBackItsOlderNamesake() {
        Script script = new Script(
                11528,
                List.of(
                        new Step(0, NOW, Action.JOIN, 47, 155),
                        new Step(1, NOW, Action.JOIN, 532, 70),
                        new Step(2, NOW, Action.JOIN, 849, 911),
                        new Step(0, NOW, Action.PUBLISH, 887, 437),
                        new Step(0, NOW, Action.REGISTER, 541, 315),
                        new Step(3, NOW, Action.JOIN, 154, 839),
                        new Step(3, NOW, Action.SUBSCRIBE, 272, 866),
                        new Step(1, NOW, Action.TICK_ALL, 473, 347),
                        new Step(3, NOW, Action.TICK_ALL, 404, 182),
                        new Step(3, NOW, Action.PUBLISH, 857, 725),
                        new Step(0, NOW, Action.LEAVE, 926, 509),
                        new Step(1, NOW, Action.TICK_ALL, 704, 529),
                        new Step(3, NOW, Action.TAKE_OVER, 656, 550),
                        new Step(3, NOW, Action.REGISTER, 296, 926),
                        new Step(3, NOW, Action.RELEASE, 827, 811),
                        new Step(2, NOW, Action.SAVE_AND_RESTORE, 872, 229)));

        assertThat(Run.play(script, TestedRti.UNKIND, saves).faults()).isEmpty();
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

    /** Portico keeps a federate that has left as the owner, where the object was not discovered yet. */
    @Test
    void anOwnerThatHasLeftIsNotNamed() {
        Script script = new Script(
                5,
                List.of(
                        new Step(0, NOW, Action.JOIN, 54, 731),
                        new Step(1, NOW, Action.JOIN, 422, 330),
                        new Step(2, NOW, Action.JOIN, 448, 666),
                        new Step(0, NOW, Action.PUBLISH, 710, 60),
                        new Step(1, NOW, Action.PUBLISH, 698, 888),
                        new Step(2, NOW, Action.PUBLISH, 235, 240),
                        new Step(2, NOW, Action.SUBSCRIBE, 635, 408),
                        new Step(0, NOW, Action.REGISTER, 349, 885),
                        new Step(1, NOW, Action.REGISTER, 425, 500),
                        new Step(2, NOW, Action.REGISTER, 461, 748),
                        new Step(3, NOW, Action.TICK_ALL, 430, 846),
                        new Step(2, NOW, Action.ACQUIRE, 532, 331),
                        new Step(2, NOW, Action.PUBLISH, 79, 911),
                        new Step(1, NOW, Action.RELEASE, 772, 329),
                        new Step(2, NOW, Action.RELEASE, 128, 394),
                        new Step(1, NOW, Action.ACQUIRE, 8, 757),
                        new Step(2, NOW, Action.TICK_ALL, 270, 359),
                        new Step(1, NOW, Action.LEAVE, 597, 649),
                        new Step(2, Trigger.ON_HAND_OVER, Action.ACQUIRE, 843, 563),
                        new Step(2, NOW, Action.RELEASE, 126, 407),
                        new Step(2, NOW, Action.OFFER, 948, 506),
                        new Step(2, NOW, Action.SUBSCRIBE, 941, 221),
                        new Step(0, NOW, Action.ACQUIRE, 236, 313)));
        assertThat(Run.play(script, TestedRti.PORTICO, saves).faults()).isEmpty();
    }
}
