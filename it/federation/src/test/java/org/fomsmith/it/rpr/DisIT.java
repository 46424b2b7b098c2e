package org.fomsmith.it.rpr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.fomsmith.it.convoy.Convoy;
import org.fomsmith.rpr.part.Metric;
import org.fomsmith.rpr.part.Part;
import org.fomsmith.rpr.value.Entities;
import org.fomsmith.rpr.warfare.Outcome;
import org.fomsmith.rpr.warfare.Round;
import org.fomsmith.rti.dis.DisRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.motion.Vector3;
import org.fomsmith.runtime.value.Bytes;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The rules of DIS, against a plain socket. */
class DisIT {
    private DisWire wire;

    @AfterEach
    void close() {
        if (wire != null) {
            wire.close();
        }
    }

    /** A tank 9:9:n at x = 1000 m that drives along y at 10 m/s, by the standard's offsets. */
    private static ByteBuffer state(int number) {
        return ByteBuffer.allocate(144)
                .put(Hex.bytes("06 01 01 01 00000000 0090 0000 0009 0009"))
                .putShort((short) number)
                .put(20, Hex.bytes("01 01 00e1 01 01 03 00"))
                .putFloat(40, 10)
                .putDouble(48, 1000)
                .put(88, (byte) 2);
    }

    private Subscription<Moving> viewer(String settings) throws IOException {
        wire = new DisWire(Edition.RPR_2, settings);
        return wire.view();
    }

    private ByteBuffer onlySent() throws IOException {
        List<byte[]> sent = wire.take();
        assertThat(sent).hasSize(1);
        return ByteBuffer.wrap(sent.get(0));
    }

    @Test
    void aHeartbeatHasThePresentPositionAndAngle() throws IOException {
        wire = new DisWire(Edition.RPR_2, "");
        wire.rpr.setPart(wire.tank(), Part.PRIMARY_TURRET, Metric.AZIMUTH_RATE, 0.25);
        int firstStamp = onlySent().getInt(4);
        wire.run(4.9);
        assertThat(wire.take()).isEmpty();
        wire.run(0.1);
        ByteBuffer beat = onlySent();
        assertThat(beat.getDouble(56)).isCloseTo(50, within(1e-6));
        assertThat(beat.getFloat(144 + 8)).isEqualTo(1.25f);
        assertThat((beat.getInt(4) - firstStamp) / 0x1p32 * 3600).isCloseTo(5, within(1e-5));
    }

    @Test
    void aChangeOfAnotherAttributeDoesNotSetTheEntityBack() throws IOException {
        wire = new DisWire(Edition.RPR_2, "");
        MovingUpdater tank = wire.tank();
        wire.take();
        wire.run(2);
        Entities.setMarking(tank, "B");
        assertThat(onlySent().getDouble(56)).isCloseTo(20, within(1e-6));
    }

    @Test
    void aDeletedEntityIsSentAsDeactivatedAndThenNoMore() throws IOException {
        wire = new DisWire(Edition.RPR_2, "");
        MovingUpdater tank = wire.tank();
        wire.take();
        tank.delete();
        wire.run(20);
        assertThat(onlySent().getInt(84)).isEqualTo(1 << 23);
    }

    @Test
    void anEntityWithoutAnIdentifierOrATypeGetsThem() throws IOException {
        wire = new DisWire(Edition.RPR_2, "site=3 application=4");
        wire.federate.publish(wire.edition.entityClass("Aircraft")).register().move(Field.EASTWARD);
        assertThat(HexFormat.of().formatHex(onlySent().array(), 12, 22)).isEqualTo("000300040001" + "0000" + "0102");
    }

    @Test
    void aRoundThatIsLaunchedAtOnceIsNamedInItsFire() throws IOException {
        wire = new DisWire(Edition.RPR_2, "");
        wire.rpr
                .weapon(wire.tank(), Field.SHELL)
                .launch(wire.rpr.create(wire.edition.entityClass("Munition"), "", Field.SHELL, Field.EASTWARD));
        assertThat(HexFormat.of().formatHex(wire.take().get(2), 12, 30))
                .isEqualTo("000500060001" + "000000000000" + "000500060002");
    }

    @Test
    void aSilentEntityIsRemovedAfterTwelveSeconds() throws IOException {
        Subscription<Moving> seen = viewer("");
        wire.give(state(1).array());
        wire.run(11.9);
        Moving tank = seen.find("9:9:1").orElseThrow();
        wire.run(0.2);
        assertThat(tank.isRemoved()).isTrue();
    }

    @Test
    void aDeactivatedEntityIsRemoved() throws IOException {
        Subscription<Moving> seen = viewer("");
        wire.give(state(1).array());
        assertThat(seen).hasSize(1);
        wire.give(state(1).putInt(84, 1 << 23).array());
        assertThat(seen).isEmpty();
    }

    @Test
    void aLateSubscriptionSeesAnEntityWhereItIsNow() throws IOException {
        wire = new DisWire(Edition.RPR_2, "");
        wire.give(state(1).array());
        wire.run(3);
        assertThat(wire.view()
                        .find("9:9:1")
                        .flatMap(Moving::motion)
                        .orElseThrow()
                        .position()
                        .y())
                .isCloseTo(30, within(1e-3));
    }

    @Test
    void anotherExerciseIsLeftOut() throws IOException {
        Subscription<Moving> seen = viewer("exercise=2");
        wire.give(state(1).array());
        assertThat(seen).isEmpty();
        assertThat(wire.counts().ofOtherExercises()).isOne();
    }

    @Test
    void aFederateDoesNotHearItself() throws IOException {
        Subscription<Moving> seen = viewer("send=SELF");
        wire.rpr.weapon(wire.tank(), Field.SHELL).fire(Vector3.ZERO);
        wire.run(1);
        assertThat(seen).isEmpty();
        assertThat(List.of(wire.counts().sent(), wire.counts().read())).containsExactly(2L, 0L);
    }

    @Test
    void eachPduOfADatagramIsReadUpToOneThatIsCut() throws IOException {
        Subscription<Moving> seen = viewer("");
        byte[] signal = Hex.bytes("07 01 1a 04 00000000 000e 0000 ffff 0000");
        wire.give(ByteBuffer.allocate(2 * 144 + 16 + 100)
                .put(state(1).put(0, (byte) 5).array())
                .put(signal)
                .put(state(2).put(0, (byte) 7).array())
                .put(state(3).array(), 0, 100)
                .array());
        assertThat(seen.stream().map(Moving::name)).containsExactly("9:9:1", "9:9:2");
        assertThat(wire.counts().unsupported()).isEqualTo(Map.of(26, 1L));
        assertThat(wire.counts().malformed()).isOne();
    }

    @Test
    void entitiesBeyondTheBoundAreCounted() throws IOException {
        Subscription<Moving> seen = viewer("entities=2");
        for (int number : new int[] {1, 2, 3, 1}) {
            wire.give(state(number).array());
        }
        assertThat(seen).hasSize(2);
        assertThat(wire.counts().beyondLimit()).isOne();
    }

    @ParameterizedTest
    @EnumSource(names = {"RPR_2", "RPR_3"})
    void corruptPdusNeverStopAFederate(Edition edition) throws IOException {
        List<byte[]> sound = DisSamples.all(edition, "");
        wire = new DisWire(edition, "");
        Subscription<Moving> seen = wire.view();
        wire.tank();
        wire.rpr.onShot(shot -> {});
        wire.federate.subscribe(edition.interactionClass("Collision"), collision -> {});
        Random random = new Random(1);
        for (int i = 0; i < 5000; i++) {
            byte[] bytes = sound.get(i % sound.size()).clone();
            random.ints(1 + random.nextInt(8), 0, bytes.length)
                    .boxed()
                    .toList()
                    .forEach(at -> bytes[at] = (byte) random.nextInt(256));
            wire.give(i % 10 == 0 ? Arrays.copyOf(bytes, random.nextInt(2 * bytes.length)) : bytes);
            wire.clock.advance(Duration.ofMillis(10));
        }
        wire.give(state(1).array());
        assertThat(seen.find("9:9:1")).isPresent();
        assertThat(wire.counts().malformed()).isPositive();
        assertThat(wire.problems).isEmpty();
    }

    @Test
    void aClassThatDisCannotCarryIsRefusedByName() throws IOException {
        wire = new DisWire(Edition.RPR_2, "");
        assertThatThrownBy(() -> wire.federate.publish(wire.edition.objectClass("RadioTransmitter")))
                .hasMessageContainingAll("RadioTransmitter", "DIS carries platforms");
    }

    @Test
    void logicalTimeIsRefusedByName() throws IOException {
        AmbassadorBuilder settings = Ambassador.builder(Edition.RPR_2.fom())
                .rti(DisRti.create())
                .localSettings("listen=127.0.0.1:" + DisWire.freePort());
        assertThatThrownBy(settings.timePolicy(TimePolicy.lockstep(Duration.ofSeconds(1)))::join)
                .hasMessageContaining("DIS has no logical time");
    }

    @Test
    void ownershipIsRefusedByName() throws IOException {
        Subscription<Moving> seen = viewer("");
        wire.give(state(1).array());
        Publication<MovingUpdater> mine = wire.federate.publish(wire.edition.entityClass("PhysicalEntity"));
        assertThatThrownBy(() -> mine.takeOver(seen.find("9:9:1").orElseThrow()))
                .hasMessageContaining("DIS has no transfer of ownership");
    }

    @Test
    void aFomThatIsNotRprIsRefused() {
        assertThatThrownBy(Ambassador.builder(Convoy.FOM).rti(DisRti.create()).localSettings("send=127.0.0.1:9")::join)
                .hasMessageContaining("only the RPR FOM");
    }

    @ParameterizedTest
    @CsvSource({
        "'', no default address",
        "send=127.0.0.1, a colon and a port",
        "send=127.0.0.1:9 version=5, from 6 to 7",
        "send=127.0.0.1:9 heartbeat=0, positive number",
        "send=127.0.0.1:9 exersise=2, exersise=2",
        "exercise=1 exercise=2, given twice"
    })
    void wrongSettingsAreNamed(String settings, String message) {
        assertThatThrownBy(Ambassador.builder(Edition.RPR_2.fom())
                        .rti(DisRti.create())
                        .localSettings(settings)::join)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @EnumSource(names = {"RPR_2", "RPR_3"})
    void eachEventThatIsReceivedAndSentOnIsTheSamePdu(Edition edition) throws IOException {
        List<byte[]> events = DisSamples.all(edition, "").subList(1, 7);
        wire = new DisWire(edition, "");
        Stream.of("WeaponFire", "MunitionDetonation", "Collision", "StartResume", "StopFreeze", "Acknowledge")
                .map(edition::interactionClass)
                .forEach(type -> wire.federate.subscribe(type, wire.federate.publish(type)::send));
        for (byte[] event : events) {
            wire.give(event);
        }
        assertThat(wire.take()).containsExactlyElementsOf(events);
    }

    @Test
    void aTurretRestsDuringAFreeze() throws IOException {
        wire = new DisWire(Edition.RPR_2, "");
        MovingUpdater tank = wire.tank();
        wire.rpr.setPart(tank, Part.PRIMARY_TURRET, Metric.AZIMUTH_RATE, 0.25);
        wire.run(2);
        tank.move(Field.EASTWARD.withFrozen(true));
        wire.run(3);
        wire.take();
        tank.move(Field.EASTWARD);
        assertThat(onlySent().getFloat(144 + 8)).isEqualTo(0.5f);
    }

    @Test
    void aDetonationNamesAShooterThatHasBeenDeleted() throws IOException {
        wire = new DisWire(Edition.RPR_2, "");
        MovingUpdater tank = wire.tank();
        Round round = wire.rpr.weapon(tank, Field.SHELL).fire(Vector3.ZERO);
        wire.run(1);
        tank.delete();
        wire.take();
        round.detonate(Outcome.GROUND_IMPACT, Vector3.ZERO);
        assertThat(HexFormat.of().formatHex(onlySent().array(), 12, 36))
                .isEqualTo("000500060001" + "0".repeat(24) + "000500060001");
    }

    @Test
    void aGunStaysOnItsTurretWhereAnEarlierRecordIsLeftOut() throws IOException {
        Subscription<Moving> seen = viewer("");
        wire.give(ByteBuffer.allocate(192)
                .put(state(1).array())
                .putShort(8, (short) 192)
                .put(19, (byte) 3)
                .put(144, (byte) 3)
                .putInt(160 + 4, 4107)
                .putShort(176 + 2, (short) 2)
                .putInt(176 + 4, 4429)
                .array());
        assertThat(Hex.of(seen.find("9:9:1").orElseThrow(), "ArticulatedParametersArray"))
                .hasSize(80)
                .contains("00000001" + "00000000" + "00001140");
    }

    @Test
    void aRemovalHasNoTag() throws IOException {
        List<Bytes> tags = new ArrayList<>();
        viewer("").onRemove(tank -> tags.add(wire.federate.currentMessage().rawTag()));
        wire.give(state(1).array());
        wire.give(state(1).putInt(84, 1 << 23).array());
        assertThat(tags).containsExactly(Bytes.EMPTY);
    }
}
