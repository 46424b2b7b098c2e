package org.fomsmith.it.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.interactions.Detonation;
import org.fomsmith.examples.dis.interactions.EntityHit;
import org.fomsmith.examples.dis.interactions.Fire;
import org.fomsmith.examples.dis.types.EntityId;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.InteractionSubscription;
import org.fomsmith.runtime.Message;
import org.fomsmith.runtime.value.Bytes;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

abstract class InteractionContract extends ContractPart {
    private static final EntityId ID = new EntityId(1, 2, 3);
    private static final Fire FIRE =
            Fire.builder().setAttacker(ID).setQuantity(3).build();

    private Ambassador sender;
    private Ambassador receiver;

    InteractionContract(TestedRti rti) {
        super(rti);
    }

    @BeforeEach
    void joinTwoFederates() {
        InstantSource quarterPast = InstantSource.fixed(Instant.parse("2026-01-01T10:15:00Z"));
        sender = exercise.join(exercise.builder(Dis.FOM).name("sender").wallClock(quarterPast));
        receiver = exercise.join("receiver");
    }

    @Test
    void everyListenerButTheSendersGetsAnEqualInteraction() {
        List<Fire> first = new ArrayList<>();
        List<Fire> second = new ArrayList<>();
        List<Fire> own = new ArrayList<>();
        InteractionSubscription closing = receiver.subscribe(Fire.CLASS, first::add);
        receiver.subscribe(Fire.CLASS, second::add);
        sender.subscribe(Fire.CLASS, own::add);
        InteractionPublication<Fire> fires = sender.publish(Fire.CLASS);

        fires.send(FIRE);
        exercise.settle();
        closing.close();
        fires.send(Fire.builder().build());

        exercise.eventually(() -> assertThat(first).containsExactly(FIRE));
        exercise.eventually(
                () -> assertThat(second).containsExactly(FIRE, Fire.builder().build()));
        assertThat(own).isEmpty();
        assertThat(first.get(0).hasTarget()).isFalse();
        assertThatThrownBy(first.get(0)::getTarget).hasMessageContaining("Fire.Target");
    }

    @Test
    void aSubclassIsPromotedOrGoesToTheListenersOfBothClasses() {
        EntityHit hit = EntityHit.builder().setAttacker(ID).setTarget(ID).build();
        InteractionPublication<EntityHit> hits = sender.publish(EntityHit.CLASS);
        List<Detonation> general = new ArrayList<>();
        List<EntityHit> specific = new ArrayList<>();

        receiver.subscribe(Detonation.CLASS, general::add);
        hits.send(hit);
        exercise.settle();
        receiver.subscribe(EntityHit.CLASS, specific::add);
        hits.send(hit);

        exercise.eventually(() -> assertThat(general)
                .containsExactly(Detonation.builder().setAttacker(ID).build(), hit));
        exercise.eventually(() -> assertThat(specific).containsExactly(hit));
    }

    @Test
    void aSubclassIsNotSentThroughItsParentsPublication() {
        assertThatThrownBy(() -> sender.publish(Detonation.CLASS)
                        .send(EntityHit.builder().build()))
                .hasMessageContaining("cannot send a EntityHit");
    }

    @Test
    void listenersFilterByTag() {
        List<Integer> blue = new ArrayList<>();
        receiver.subscribe(Fire.CLASS, fire -> blue.add(fire.getQuantity())).filterByTag(Bytes.ofText("blue")::equals);
        InteractionPublication<Fire> fires = sender.publish(Fire.CLASS);

        fires.send(Fire.builder().setQuantity(1).build(), Bytes.ofText("red"));
        fires.send(Fire.builder().setQuantity(2).build(), Bytes.ofText("blue"));
        fires.send(Fire.builder().setQuantity(3).build());

        exercise.eventually(() -> assertThat(blue).containsExactly(2));
    }

    @Test
    void theTagIsRprsTimestampInNineBytes() {
        List<Message> messages = new ArrayList<>();
        receiver.subscribe(Fire.CLASS, fire -> messages.add(receiver.currentMessage()));
        InteractionPublication<Fire> fires = sender.publish(Fire.CLASS);

        fires.send(FIRE);

        exercise.eventually(() -> assertThat(messages).singleElement().satisfies(message -> {
            assertThat(message.rawTag()).isEqualTo(Bytes.ofText("40000000", 9));
            assertThat(message.rprTimestamp().orElseThrow().secondsPastHour()).isEqualTo(900);
            assertThat(message.sender()).contains("sender");
        }));
        assertThatThrownBy(() -> fires.send(FIRE, Bytes.of(1, 0, 2))).hasMessageContaining("zero");
    }

    @Test
    void closingOnePublicationLeavesAnother() {
        List<Fire> received = new ArrayList<>();
        receiver.subscribe(Fire.CLASS, received::add);
        InteractionPublication<Fire> closing = sender.publish(Fire.CLASS);
        InteractionPublication<Fire> staying = sender.publish(Fire.CLASS);

        closing.close();
        closing.close();
        staying.send(FIRE);
        staying.close();

        exercise.eventually(() -> assertThat(received).containsExactly(FIRE));
        assertThatThrownBy(() -> closing.send(FIRE)).hasMessageContaining("closed");
    }
}
