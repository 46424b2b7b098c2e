package org.fomsmith.it.tags;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.Consumer;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.JavaProcess;
import org.fomsmith.it.support.Machine;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.RawPeer;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.it.tasking.Tasking;
import org.fomsmith.it.tasking.interactions.Lift;
import org.fomsmith.it.tasking.objects.Crane;
import org.fomsmith.rti.ieee1516e.Ieee1516eRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.Message;
import org.fomsmith.runtime.Pace;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.RprTimestamp;
import org.fomsmith.runtime.value.ValidityTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** RPR 3's tag, against bytes that are worked out by hand. */
class BinaryTagIT {
    /** 946,688,390 seconds after 1970, where the exercise's clock starts. */
    private static final String START = "00035d021132ed80";

    private static final Lift LIFT = Lift.builder().build();
    private static final HexFormat HEX = HexFormat.of();

    private static String sentTag(TestedRti rti, Consumer<InteractionPublication<Lift>> send) {
        try (Exercise exercise = new Exercise(rti)) {
            InteractionPublication<Lift> lifts = exercise.join(Tasking.FOM).publish(Lift.CLASS);
            try (RawPeer peer = new RawPeer(exercise)) {
                peer.declare(Lift.CLASS);
                send.accept(lifts);
                return exercise.awaitPresent(peer::receivedTag);
            }
        }
    }

    private static Message received(TestedRti rti, String tag) {
        try (Exercise exercise = new Exercise(rti)) {
            Ambassador receiver = exercise.join(Tasking.FOM);
            List<Message> messages = new ArrayList<>();
            receiver.subscribe(Lift.CLASS, lift -> messages.add(receiver.currentMessage()));
            try (RawPeer peer = new RawPeer(exercise)) {
                peer.declare(Lift.CLASS);
                peer.send(HEX.parseHex(tag));
                return exercise.awaitPresent(() -> messages.stream().findFirst());
            }
        }
    }

    @ParameterizedTest
    @OnEachRti
    void itIsMicrosecondsAndAFlagBeforeTheUsersBytes(TestedRti rti) {
        assertThat(sentTag(rti, lifts -> lifts.send(LIFT, Bytes.of(0, 255)))).isEqualTo(START + "00" + "00ff");
    }

    @ParameterizedTest
    @OnEachRti
    void aCallerGivesTheTimeOfValidity(TestedRti rti) {
        ValidityTime time = ValidityTime.absolute(Instant.ofEpochSecond(1, 2_999));

        assertThat(sentTag(rti, lifts -> lifts.send(LIFT, Bytes.EMPTY, time))).isEqualTo("00000000000f4242" + "01");
    }

    @ParameterizedTest
    @OnEachRti
    void aPeersTimeIsReadAndTakenOffItsTag(TestedRti rti) {
        Message message = received(rti, START + "01" + "0007");

        assertThat(message.validity()).contains(ValidityTime.absolute(Instant.parse("2000-01-01T00:59:50Z")));
        assertThat(message.rprTimestamp().orElseThrow().secondsPastHour()).isCloseTo(3590, within(2e-6));
        assertThat(message.tag()).isEqualTo(Bytes.of(0, 7));
    }

    @Test
    void aDisTimestampPassesThroughItBitForBit() {
        List<RprTimestamp> sent =
                new Random(1).ints(1000).mapToObj(RprTimestamp::new).toList();
        List<RprTimestamp> heard = new ArrayList<>();
        try (Exercise exercise = new Exercise(TestedRti.EMBEDDED)) {
            Ambassador receiver = exercise.join(Tasking.FOM);
            receiver.subscribe(
                    Lift.CLASS,
                    lift -> heard.add(receiver.currentMessage().rprTimestamp().orElseThrow()));
            InteractionPublication<Lift> lifts = exercise.join(Tasking.FOM).publish(Lift.CLASS);

            sent.forEach(stamp -> lifts.send(
                    LIFT, Bytes.EMPTY, ValidityTime.of(stamp, exercise.clock().instant())));

            exercise.eventually(() -> assertThat(heard).isEqualTo(sent));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "00035d021132ed80", "68656c6c6f20776f726c64", "00035d021132ed8002"})
    void aTagWithoutATimeIsTheUsersAlone(String tag) {
        Message message = received(TestedRti.EMBEDDED, tag);

        assertThat(message.validity()).isEmpty();
        assertThat(message.tag()).isEqualTo(Bytes.copyOf(HEX.parseHex(tag)));
    }

    @Test
    void theTextThatTheFirstReleaseSentIsReadAsRpr2s() {
        Message message = received(TestedRti.EMBEDDED, HEX.formatHex("40000000\0".getBytes(UTF_8)));

        assertThat(message.rprTimestamp().orElseThrow().secondsPastHour()).isEqualTo(900);
    }

    @Test
    void betweenPorticosProcessesTheTimeIsLeftOutOnceWarnedAndTheUsersTagTravels(@TempDir Path folder)
            throws Exception {
        Machine.rtiJar();
        String federation = "Tags-" + UUID.randomUUID();
        try (JavaProcess receiver = JavaProcess.start(folder, Party.class, federation, "receiver")) {
            receiver.await("joined");
            try (JavaProcess sender = JavaProcess.start(folder, Party.class, federation, "sender")) {
                assertThat(receiver.await("heard second")).isEqualTo("heard second Optional.empty");
                assertThat(sender.finish()).isZero();
                assertThat(sender.lines())
                        .filteredOn(line -> line.contains("leaves out RPR 3's binary timestamp"))
                        .hasSize(1);
            }
        }
    }

    /** The sender sends two tagged updates, and the receiver prints them. */
    public static final class Party {
        private Party() {}

        public static void main(String[] args) throws IOException {
            try (Ambassador federate = Ambassador.builder(Tasking.FOM)
                    .rti(Ieee1516eRti.find())
                    .federation(args[0])
                    .name(args[1])
                    .join()) {
                if (args[1].equals("sender")) {
                    Crane.Updater crane = federate.publish(Crane.CLASS).register();
                    for (String tag : List.of("first", "second")) {
                        crane.setLoad(tag.length());
                        crane.tagNextUpdate(Bytes.ofText(tag));
                        federate.tick();
                    }
                    System.in.read();
                } else {
                    federate.subscribe(Crane.CLASS)
                            .onUpdate((crane, carried) -> System.out.println("heard "
                                    + new String(federate.currentMessage().tag().toArray(), UTF_8) + " "
                                    + federate.currentMessage().validity()));
                    federate.tick();
                    System.out.println("joined");
                    federate.run(Pace.REAL_TIME, () -> true);
                }
            }
            System.exit(0);
        }
    }
}
