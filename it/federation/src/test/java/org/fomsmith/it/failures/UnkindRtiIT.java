package org.fomsmith.it.failures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fomsmith.it.convoy.Convoy;
import org.fomsmith.it.convoy.interactions.Signal;
import org.fomsmith.it.convoy.objects.Unit;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.TimePolicy;
import org.junit.jupiter.api.Test;

/** What {@code delayCallbacks} does to the order of messages. */
class UnkindRtiIT {
    private static final int EACH = 50;
    private static final List<Integer> AS_SENT =
            IntStream.range(0, 2 * EACH).boxed().toList();

    /** Two senders take turns with numbered signals. The result is the numbers as a third federate hears them. */
    private static List<Integer> heard(TimePolicy policy, Consumer<EmbeddedRti> setUp) {
        try (TestFederation federation = new TestFederation()) {
            setUp.accept(federation.rti());
            List<Ambassador> federates = Stream.of("even", "odd", "listener")
                    .map(name -> federation.join(
                            Ambassador.builder(Convoy.FOM).name(name).timePolicy(policy)))
                    .toList();
            List<Integer> heard = new ArrayList<>();
            federates.get(2).subscribe(Signal.CLASS, signal -> heard.add(signal.getNumber()));
            AS_SENT.forEach(number -> federates
                    .get(number % 2)
                    .publish(Signal.CLASS)
                    .send(Signal.builder().setNumber(number).build()));
            federation.run(Duration.ofSeconds(2));
            return heard;
        }
    }

    @Test
    void sendersOvertakeEachOtherButNotThemselves() {
        List<Integer> heard = heard(TimePolicy.wallClock(), rti -> rti.delayCallbacks(20, 1));

        assertThat(heard).containsExactlyInAnyOrderElementsOf(AS_SENT).isNotEqualTo(AS_SENT);
        assertThat(heard).filteredOn(number -> number % 2 == 0).isSorted();
    }

    @Test
    void messagesOfEqualTimestampAreShuffled() {
        List<Integer> heard = heard(TimePolicy.lockstep(Duration.ofMillis(100)), rti -> rti.delayCallbacks(0, 1));

        assertThat(heard).containsExactlyInAnyOrderElementsOf(AS_SENT);
        List<Integer> even = heard.stream().filter(number -> number % 2 == 0).toList();
        assertThat(even).isNotEqualTo(even.stream().sorted().toList());
    }

    @Test
    void theSeedDecidesTheOrder() {
        LongFunction<List<Integer>> order = seed -> heard(TimePolicy.wallClock(), rti -> rti.delayCallbacks(20, seed));

        assertThat(order.apply(1)).isEqualTo(order.apply(1)).isNotEqualTo(order.apply(2));
    }

    @Test
    void aNegativeDelayIsRefused() {
        assertThatThrownBy(() -> EmbeddedRti.create().delayCallbacks(-1, 1))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("-1");
    }

    @Test
    void theLastOfSeveralValuesWithOneTimestampPrevails() {
        try (TestFederation federation = new TestFederation()) {
            federation.rti().delayCallbacks(0, 1);
            TimePolicy policy =
                    TimePolicy.lockstep(Duration.ofMillis(20), Duration.ofSeconds(1), Duration.ofSeconds(1));
            Ambassador owner = federation.join(Ambassador.builder(Convoy.FOM).timePolicy(policy));
            Subscription<Unit> seen = federation
                    .join(Ambassador.builder(Convoy.FOM).timePolicy(policy))
                    .subscribe(Unit.CLASS);
            Unit.Updater unit = owner.publish(Unit.CLASS).register("U");
            federation.run(Duration.ofSeconds(5));

            for (int fuel = 1; fuel <= 20; fuel++) {
                unit.setFuel(fuel);
                federation.tick();
            }
            federation.run(Duration.ofSeconds(5));

            assertThat(seen).extracting(Unit::getFuel).containsExactly(20);
        }
    }
}
