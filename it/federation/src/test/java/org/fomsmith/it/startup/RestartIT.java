package org.fomsmith.it.startup;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.fomsmith.it.convoy.Convoy;
import org.fomsmith.it.convoy.objects.Unit;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.rti.ResignAction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a crash leaves behind, and how a restart finds it. The convoy's FOM has no switches, so its own automatic action is none. */
class RestartIT {
    private final EmbeddedRti rti = EmbeddedRti.create();

    private AmbassadorBuilder builder(String name) {
        return Ambassador.builder(Convoy.FOM)
                .rti(rti)
                .federation("Restart")
                .name(name)
                .onProblem(problem -> {});
    }

    @Test
    void aRestartFindsTheNamesOfItsObjectsFree() {
        try (Ambassador first = builder("truck").join()) {
            first.publish(Unit.CLASS).register("U");
            rti.crash("truck");

            try (Ambassador second = builder("truck").join()) {
                assertThat(second.publish(Unit.CLASS).register("U").name()).isEqualTo("U");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"DELETE_OBJECTS, 0", "UNCONDITIONALLY_DIVEST_ATTRIBUTES, 1", "NO_ACTION, 1"})
    void aCrashedFederatesObjectsFollowItsResignAction(ResignAction action, int left) {
        try (Ambassador viewer = builder("viewer").join();
                Ambassador victim = builder("victim").resignAction(action).join()) {
            Subscription<Unit> seen = viewer.subscribe(Unit.CLASS);
            victim.publish(Unit.CLASS).register("U");
            viewer.tick();

            rti.crash("victim");
            viewer.tick();

            assertThat(seen).hasSize(left);
        }
    }

    @Test
    void aRestartWaitsOutItsOwnOldName() {
        AtomicInteger attempts = new AtomicInteger();
        // The clock is read as each attempt begins.
        InstantSource crashAtThirdAttempt = () -> {
            if (attempts.incrementAndGet() == 3) {
                rti.crash("truck");
            }
            return Instant.EPOCH;
        };
        try (Ambassador hung = builder("truck").join();
                Ambassador restart = builder("truck")
                        .wallClock(crashAtThirdAttempt)
                        .joinAttempts(3, Duration.ZERO)
                        .join()) {
            hung.tick();

            assertThat(List.of(hung.isConnected(), restart.isConnected())).containsExactly(false, true);
        }
    }
}
