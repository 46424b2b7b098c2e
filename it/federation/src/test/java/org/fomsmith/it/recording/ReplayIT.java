package org.fomsmith.it.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.interactions.Fire;
import org.fomsmith.examples.dis.objects.Entity;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.support.Rounds;
import org.fomsmith.recording.Recorder;
import org.fomsmith.recording.Replay;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Message;
import org.fomsmith.runtime.Subscription;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A recording as a unit test. */
class ReplayIT {
    private static final Duration TICKS = Duration.ofMillis(60);

    @TempDir
    private static Path folder;

    private static Path patrol;

    private final TestFederation federation = new TestFederation();
    private final Ambassador viewer = federation.join(Dis.FOM, "viewer");
    private final Subscription<Tank> tanks = viewer.subscribe(Tank.CLASS);
    private final List<Double> shotTimes = new ArrayList<>();
    private final List<Message> shots = new ArrayList<>();
    private Replay replay;

    @BeforeAll
    static void record() throws IOException {
        patrol = Take.patrol(folder.resolve("a patrol?#%20.db"));
    }

    private void start(Replay.Builder settings) throws IOException {
        viewer.subscribe(Fire.CLASS, fire -> {
            shotTimes.add(viewer.time());
            shots.add(viewer.currentMessage());
        });
        federation.tick();
        replay = settings.start(federation::join);
    }

    @AfterEach
    void close() throws IOException {
        if (replay != null) {
            replay.close();
        }
        federation.close();
    }

    private static double xOf(Subscription<Tank> tanks) {
        return tanks.find("T").orElseThrow().motion().orElseThrow().position().x();
    }

    @Test
    void itIsDoneAfterItsLengthAndItsObjectsStay() throws IOException {
        start(Replay.builder(patrol));
        federation.run(replay.length());

        assertThat(replay.length()).isEqualTo(Duration.ofSeconds(10));
        assertThat(replay.isDone()).isTrue();
        assertThat(tanks.stream().map(tank -> tank.name() + " " + tank.getRounds()))
                .containsExactly("T 0");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 4})
    void messagesComeAtTheirTimesOverTheSpeed(double speed) throws IOException {
        start(Replay.builder(patrol).speed(speed));
        federation.run(Duration.ofSeconds(21));

        assertThat(shotTimes).hasSize(2);
        assertThat(shotTimes.get(0)).isCloseTo(4 / speed, within(0.05));
        assertThat(shotTimes.get(1)).isCloseTo(8 / speed, within(0.05));
    }

    @Test
    void theUsersTagIsKeptBehindARenewedTimestamp() throws IOException {
        federation.run(Duration.ofMinutes(5));
        Instant start = federation.clock().instant();
        start(Replay.builder(patrol));
        federation.run(Duration.ofSeconds(5));

        assertThat(shots.get(0).tag().toText()).isEqualTo("shot 1");
        assertThat(shots.get(0).validity().orElseThrow().instant())
                .isCloseTo(start.plusSeconds(4), within(25, ChronoUnit.MILLIS));
    }

    @Test
    void fromAMomentItFirstSendsTheStateOfThatMoment() throws IOException {
        start(Replay.builder(patrol).from(Duration.ofSeconds(6)));
        federation.run(TICKS);

        assertThat(tanks.stream().map(tank -> tank.getMarking() + " " + tank.getRounds()))
                .containsExactly("ALPHA 1");
        assertThat(xOf(tanks)).isCloseTo(60.6, within(0.5));
    }

    @Test
    void fromAMomentEarlierInteractionsAreLeftOut() throws IOException {
        start(Replay.builder(patrol).from(Duration.ofSeconds(6)));
        federation.run(replay.length());

        assertThat(shots).extracting(message -> message.tag().toText()).containsExactly("shot 2");
    }

    @Test
    void aLateJoinerGetsAllValuesAndThePresentPosition() throws IOException {
        start(Replay.builder(patrol));
        federation.run(Duration.ofSeconds(7));
        Subscription<Tank> late = federation.join(Dis.FOM, "late").subscribe(Tank.CLASS);
        federation.run(TICKS);

        assertThat(late.find("T").orElseThrow().getMarking()).isEqualTo("ALPHA");
        assertThat(xOf(late)).isCloseTo(70.6, within(0.5));
    }

    @Test
    void aChosenClassComesWithItsSubclassesAndNothingElse() throws IOException {
        start(Replay.builder(patrol).classes(List.of("Entity")));
        federation.run(replay.length());

        assertThat(tanks.size()).isOne();
        assertThat(shots).isEmpty();
    }

    @Test
    void inLogicalTimeArrivalsStandInForTimestampsThatAreLacking() throws IOException {
        start(Replay.builder(patrol).inLogicalTime());
        Rounds.until(() -> shots.size() == 2, federation::tick);

        assertThat(shots)
                .extracting(message -> Math.round(message.timestamp().orElseThrow()))
                .containsExactly(4L, 8L);
    }

    @Test
    void anObjectWhoseNameIsTakenGetsAnother() throws IOException {
        federation.join(Dis.FOM, "squatter").publish(Entity.CLASS).register("T");
        start(Replay.builder(patrol));
        federation.run(replay.length());

        assertThat(tanks.stream().map(Tank::getMarking)).containsExactly("ALPHA");
    }

    @Test
    void aStartBeyondTheEndIsRefused() {
        assertThatThrownBy(() -> start(Replay.builder(patrol).from(Duration.ofSeconds(11))))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("ends at 10.0 s");
    }

    @Test
    void aRecordingIsNeverOverwritten() {
        assertThatThrownBy(() -> Recorder.start(Dis.FOM, patrol, federation::join))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("never overwritten");
    }
}
