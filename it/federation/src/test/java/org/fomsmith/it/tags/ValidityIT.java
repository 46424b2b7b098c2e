package org.fomsmith.it.tags;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Entity;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.jvb.objects.Sensor;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Message;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.RprTimestamp;
import org.fomsmith.runtime.value.ValidityTime;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A gateway or a replay says when its data held. */
class ValidityIT {
    private static final ValidityTime EARLIER = ValidityTime.absolute(Instant.parse("2000-01-01T00:45:00Z"));

    private final Exercise exercise = new Exercise(TestedRti.EMBEDDED);
    private final Ambassador sender = exercise.join(Dis.FOM);
    private final Ambassador receiver = exercise.join(Dis.FOM);
    private final Subscription<Entity> entities = receiver.subscribe(Entity.CLASS);
    private final List<Message> messages = new ArrayList<>();
    private Entity.Updater car;

    @BeforeEach
    void register() {
        entities.onUpdate((entity, carried) -> messages.add(receiver.currentMessage()));
        car = sender.publish(Entity.CLASS).register("Car");
        exercise.settle();
    }

    @AfterEach
    void close() {
        exercise.close();
    }

    @Test
    void itGoesIntoTheNextUpdateAloneBesideTheUsersTag() {
        car.stampNextUpdate(EARLIER);
        car.tagNextUpdate(Bytes.ofText("x"));
        car.setMarking("A");
        exercise.settle();
        car.setMarking("B");
        exercise.settle();

        assertThat(messages.get(0).rawTag()).isEqualTo(Bytes.ofText("C0000001x", 10));
        assertThat(messages.get(0).validity()).contains(EARLIER);
        assertThat(messages.get(1).validity().orElseThrow().instant())
                .isCloseTo(exercise.clock().instant(), within(2, ChronoUnit.MICROS));
    }

    @Test
    void itIsDroppedWhereTheNextTickSendsNothing() {
        car.stampNextUpdate(EARLIER);
        exercise.settle();
        car.setMarking("A");
        exercise.settle();

        assertThat(messages)
                .singleElement()
                .matches(message -> !message.validity().orElseThrow().isAbsolute());
    }

    @Test
    void aMotionGoesOutAsItWasGiven() {
        car.stampNextUpdate(EARLIER);
        car.move(Motion.of(new Vector3(5, 0, 0)).withVelocity(new Vector3(100, 0, 0)));
        exercise.run(1, sender, receiver);

        assertThat(entities.find("Car").orElseThrow().getKinematics().location().x())
                .isEqualTo(5);
    }

    @Test
    void aFomWithoutTimestampsRefusesIt() {
        Sensor.Updater sensor = exercise.join(Jvb.FOM, builder -> builder.federation("Jvb"))
                .publish(Sensor.CLASS)
                .register();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> sensor.stampNextUpdate(EARLIER))
                .withMessageContaining("Jvb declares no RPR timestamp in the update tag");
    }

    @Test
    void aDisTimestampPassesThroughBitForBit() {
        new Random(1).ints(10_000).mapToObj(RprTimestamp::new).forEach(stamp -> {
            ValidityTime time = ValidityTime.of(stamp, EARLIER.instant());
            assertThat(time.toRprTimestamp()).isEqualTo(stamp);
            assertThat(time.instant()).isCloseTo(EARLIER.instant(), within(1800, ChronoUnit.SECONDS));
        });
    }
}
