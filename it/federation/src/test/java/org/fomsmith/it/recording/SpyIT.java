package org.fomsmith.it.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.support.Machine;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Pace;
import org.fomsmith.runtime.internal.membership.Backends;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The watching commands inside this JVM, on its shared embedded RTI. */
@Timeout(60)
class SpyIT {
    private final String federation = "Spied-" + UUID.randomUUID();

    private Fomsmith spy(Object... options) {
        return Fomsmith.run(Stream.concat(
                        Stream.of(
                                "spy",
                                "--rti",
                                "embedded",
                                "--fom",
                                Machine.project("foms/dis-like"),
                                "--federation",
                                federation),
                        Stream.of(options))
                .toArray());
    }

    /** A tank exists before the spy joins. */
    private Fomsmith spyOnATank(Object... options) {
        try (Ambassador owner = Ambassador.builder(Dis.FOM)
                .rti(Backends.all().get("embedded"))
                .federation(federation)
                .name("owner")
                .join()) {
            owner.publish(Tank.CLASS).register("T\033").setMarking("ALPHA");
            owner.tick();
            CompletableFuture<Fomsmith> spy = CompletableFuture.supplyAsync(() -> spy(options));
            owner.run(Pace.REAL_TIME, () -> !spy.isDone());
            return spy.join();
        }
    }

    @Test
    void itPrintsTheStateThatItHasAskedForAsReadableLines() {
        assertThat(spyOnATank("--for", "1s").out().lines().map(line -> line.substring(10)))
                .containsExactly(
                        "discover    Tank \"T\\u001b\" from \"owner\"",
                        "update      Tank \"T\\u001b\" from \"owner\"  Marking=\"ALPHA\"");
    }

    @Test
    void withoutRequestsItCausesNoUpdate() {
        assertThat(spyOnATank("--for", "0.5", "--no-requests", "--json").jsonLines())
                .extracting(line -> line.get("event").getAsString())
                .containsExactly("discover");
    }

    @Test
    void itCreatesNoFederation() {
        Fomsmith spy = spy("--wait", "0");

        assertThat(spy.status()).isOne();
        assertThat(spy.err()).contains(federation);
    }

    @Test
    void aTimeThatIsNoneIsAWrongCall() {
        assertThat(spy("--for", "soon"))
                .matches(spy -> spy.status() == 2 && spy.err().contains("'soon' is no time"));
    }
}
