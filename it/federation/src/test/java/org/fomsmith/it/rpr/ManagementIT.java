package org.fomsmith.it.rpr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fomsmith.rpr.RprFederate;
import org.fomsmith.rpr.management.Freeze;
import org.fomsmith.rpr.management.Request;
import org.fomsmith.rpr.management.Response;
import org.fomsmith.rpr.value.Entities;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.runtime.Liveness;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.MovingUpdater;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** StartResume and StopFreeze. The watcher manages the actor. */
class ManagementIT {
    private Field field;

    @AfterEach
    void close() {
        if (field != null) {
            field.close();
        }
    }

    private static final Freeze RECESS = Freeze.of(Freeze.Reason.RECESS);
    private static final EntityId ACTOR = new EntityId(1, 1, 0);

    private Request freeze(EntityId receivers, int inSeconds, Freeze how) {
        Request request = field.watching.manager().freeze(receivers, field.in(inSeconds), how);
        field.settle();
        return request;
    }

    private Request resume(int inSeconds) {
        Request request = field.watching
                .manager()
                .resume(EntityId.ALL, field.in(inSeconds), Instant.parse("2030-01-01T06:00:00Z"));
        field.settle();
        return request;
    }

    private double eastOf(HlaObject entity) {
        return field.viewOf(entity).motion().orElseThrow().position().y();
    }

    private void sendPlain(String className, int id, String... more) {
        field.send(
                field.watcher,
                className,
                Stream.concat(
                                Stream.of(
                                        "OriginatingEntity=0009 0009 0000",
                                        "ReceivingEntity=ffff ffff ffff",
                                        "RequestIdentifier=%08x".formatted(id)),
                                Stream.of(more))
                        .toArray(String[]::new));
    }

    @ParameterizedTest
    @EnumSource
    void anEntityStopsAndGoesOnAtTheStatedTimes(Edition edition) {
        field = new Field(edition);
        MovingUpdater tank = field.tank("A");
        freeze(EntityId.ALL, 2, RECESS);
        resume(5);
        field.run(4);
        assertThat(eastOf(tank)).isCloseTo(20, within(0.2));
        field.run(4);
        assertThat(eastOf(tank)).isCloseTo(50, within(0.4));
        assertThat(field.actor.time()).isCloseTo(5, within(0.04));
    }

    @ParameterizedTest
    @CsvSource({
        "65535, 65535, 65535, true",
        "1, 65535, 0, true",
        "65535, 1, 65535, true",
        "1, 1, 0, true",
        "2, 65535, 65535, false",
        "1, 3, 0, false"
    })
    void wildcardsAreHonoured(int site, int application, int entity, boolean isMeant) {
        field = new Field(Edition.RPR_2);
        Request request = freeze(new EntityId(site, application, entity), 0, RECESS);
        assertThat(field.acting.currentFreeze().isPresent()).isEqualTo(isMeant);
        assertThat(request.responses()).isEqualTo(isMeant ? Map.of(ACTOR, Response.ABLE_TO_COMPLY) : Map.of());
    }

    @Test
    void oneEntityCanBeFrozenAlone() {
        field = new Field(Edition.RPR_2);
        List<MovingUpdater> tanks = List.of(field.tank("A"), field.tank("B"));
        Request request = freeze(new EntityId(1, 1, 2), 0, RECESS);
        field.run(2);
        assertThat(tanks.stream().map(tank -> Math.round(eastOf(tank)))).containsExactly(20L, 0L);
        assertThat(request.responses()).containsOnlyKeys(new EntityId(1, 1, 2));
    }

    @Test
    void anEntityThatIsNotThereCannotComply() {
        field = new Field(Edition.RPR_2);
        assertThat(freeze(new EntityId(1, 1, 7), 0, RECESS).responses()).containsValue(Response.UNABLE_TO_COMPLY);
    }

    @Test
    void withARunningClockTheModelStepsButItsEntityStays() {
        field = new Field(Edition.RPR_2);
        MovingUpdater tank = field.tank("A");
        field.actor.onStep(dt -> tank.move(Field.EASTWARD.at(field.actor.time())));
        freeze(EntityId.ALL, 1, RECESS.withRunningClock());
        field.run(3);
        assertThat(field.actor.time()).isCloseTo(3, within(1e-9));
        assertThat(eastOf(tank)).isCloseTo(10, within(0.2));
    }

    @Test
    void changesGoOutDuringTheUsualFreeze() {
        field = new Field(Edition.RPR_2);
        MovingUpdater tank = field.tank("A");
        freeze(EntityId.ALL, 0, RECESS);
        Entities.setMarking(tank, "B");
        assertThat(Entities.markingOf(field.viewOf(tank))).isEqualTo("B");
    }

    @Test
    void withoutUpdatesChangesWaitForTheResume() {
        field = new Field(Edition.RPR_2);
        MovingUpdater tank = field.tank("A");
        freeze(EntityId.ALL, 0, RECESS.withoutUpdates());
        Entities.setMarking(tank, "B");
        field.run(30);
        assertThat(Entities.markingOf(field.viewOf(tank))).isEqualTo("A");
        assertThat(field.viewOf(tank).motion().orElseThrow().isFrozen()).isTrue();
        resume(0);
        assertThat(Entities.markingOf(field.viewOf(tank))).isEqualTo("B");
    }

    @Test
    void withoutUpdatesThereIsNoHeartbeat() {
        field = new Field(
                Edition.RPR_2, settings -> settings.liveness(Liveness.DEFAULT.withHeartbeat(Duration.ofSeconds(1))));
        field.tank("A");
        freeze(EntityId.ALL, 0, RECESS.withoutUpdates());
        List<Moving> updated = new ArrayList<>();
        field.seen.onUpdate((entity, carried) -> updated.add(entity));
        field.run(4);
        assertThat(updated).isEmpty();
    }

    @Test
    void withoutUpdatesALateJoinerStillSeesTheEntity() {
        field = new Field(Edition.RPR_2);
        field.tank("A");
        freeze(EntityId.ALL, 0, RECESS.withoutUpdates());
        Subscription<Moving> seen =
                RprFederate.of(field.join("late"), 1, 3).subscribe(field.edition.entityClass("GroundVehicle"));
        field.settle();
        assertThat(seen.stream().map(Entities::markingOf)).containsExactly("A");
    }

    @Test
    void withoutReflectionsUpdatesTakeEffectOnResuming() {
        field = new Field(Edition.RPR_2);
        MovingUpdater other =
                field.watching.create(field.edition.entityClass("GroundVehicle"), "A", Field.TANK, Field.EASTWARD);
        Subscription<Moving> seen = field.acting.subscribe(field.edition.entityClass("GroundVehicle"));
        field.settle();
        freeze(EntityId.ALL, 0, RECESS.withRunningClock().withoutReflections());
        for (String marking : List.of("B", "C")) {
            Entities.setMarking(other, marking);
            field.run(20);
        }
        assertThat(seen.stream().map(Entities::markingOf)).containsExactly("A");
        resume(0);
        assertThat(seen.stream().map(Entities::markingOf)).containsExactly("C");
    }

    @Test
    void anEntityThatIsMadeDuringAFreezeIsFrozen() {
        field = new Field(Edition.RPR_2);
        freeze(EntityId.ALL, 0, RECESS);
        MovingUpdater tank = field.tank("A");
        field.run(2);
        assertThat(eastOf(tank)).isZero();
    }

    @Test
    void theListenersHearWhoAndHow() {
        field = new Field(Edition.RPR_2);
        List<Object> heard = new ArrayList<>();
        field.acting.onFreeze((who, how) -> heard.addAll(List.of(who, how)));
        field.acting.onResume(heard::add);
        Freeze how = Freeze.of(Freeze.Reason.TERMINATION).withoutUpdates().withRunningClock();
        freeze(EntityId.ALL, 0, how);
        resume(0);
        assertThat(heard).containsExactly(ACTOR, how, ACTOR);
    }

    @Test
    void theExerciseTimeGoesOnFromTheStatedOne() {
        field = new Field(Edition.RPR_2);
        resume(0);
        field.run(2);
        assertThat(field.acting.exerciseTime()).contains(Instant.parse("2030-01-01T06:00:02Z"));
    }

    @Test
    void aResumeLeavesTheUsersOwnPause() {
        field = new Field(Edition.RPR_2);
        field.actor.pause();
        freeze(EntityId.ALL, 0, RECESS);
        resume(0);
        assertThat(field.actor.isPaused()).isTrue();
    }

    @Test
    void aNewerRequestCancelsAnOlderOneForLater() {
        field = new Field(Edition.RPR_2);
        freeze(EntityId.ALL, 5, RECESS);
        resume(0);
        field.run(6);
        assertThat(field.acting.currentFreeze()).isEmpty();
    }

    @Test
    void aRequestThatWasOvertakenIsTurnedDown() {
        field = new Field(Edition.RPR_2);
        List<Interaction> answers = field.listenTo("Acknowledge");
        sendPlain("StartResume", 2);
        sendPlain("StopFreeze", 1);
        assertThat(field.acting.currentFreeze()).isEmpty();
        assertThat(answers.stream().map(answer -> Hex.of(answer, "ResponseFlag")))
                .containsExactly("0001", "0002");
    }

    @Test
    void aManagerThatStartsAnewIsObeyed() {
        field = new Field(Edition.RPR_2);
        sendPlain("StartResume", 7);
        field.run(11);
        sendPlain("StopFreeze", 1);
        assertThat(field.acting.currentFreeze()).isPresent();
    }

    @Test
    void aRequestThatIsSentAgainIsAnsweredAgainAndCarriedOutOnce() {
        field = new Field(Edition.RPR_2);
        List<Interaction> answers = field.listenTo("Acknowledge");
        List<Freeze> freezes = new ArrayList<>();
        field.acting.onFreeze((who, how) -> freezes.add(how));
        freeze(EntityId.ALL, 0, RECESS).resend();
        field.settle();
        assertThat(List.of(answers.size(), freezes.size())).containsExactly(2, 1);
    }

    @ParameterizedTest
    @EnumSource
    void anAcknowledgementRepeatsTheRequest(Edition edition) {
        field = new Field(edition);
        List<Interaction> answers = field.listenTo("Acknowledge");
        sendPlain("StopFreeze", 77);
        assertThat(Stream.of(
                                "OriginatingEntity",
                                "ReceivingEntity",
                                "RequestIdentifier",
                                "AcknowledgeFlag",
                                "ResponseFlag")
                        .map(name -> Hex.of(answers.get(0), name)))
                .containsExactly("000100010000", "000900090000", "0000004d", "0004", "0001");
    }

    @ParameterizedTest
    @CsvSource({"00, 1", "01, 0"})
    void aReliableRequestIsAnsweredReliablyIfItAsks(String protocol, int expected) {
        field = new Field(Edition.RPR_2);
        List<Interaction> answers = field.listenTo("AcknowledgeR");
        sendPlain("StopFreezeR", 1, "AcknowledgementProtocol=" + protocol);
        assertThat(answers).hasSize(expected);
        assertThat(field.acting.currentFreeze()).isPresent();
    }

    @Test
    void aFederateInLogicalTimeIsFrozenAndResumed() {
        field = new Field(Edition.RPR_2, settings -> settings.timePolicy(TimePolicy.lockstep(Duration.ofMillis(10))));
        field.tank("A");
        freeze(EntityId.ALL, 0, RECESS.withoutUpdates());
        double frozenAt = field.actor.time();
        field.run(1);
        assertThat(field.actor.time()).isEqualTo(frozenAt);
        resume(0);
        assertThat(field.actor.time()).isGreaterThan(frozenAt);
    }

    @Test
    void entitiesThatWereNotFrozenAreInPlaceAfterTheResume() {
        field = new Field(Edition.RPR_2);
        field.watching.create(field.edition.entityClass("GroundVehicle"), "A", Field.TANK, Field.EASTWARD);
        Subscription<Moving> seen = field.acting.subscribe(field.edition.entityClass("GroundVehicle"));
        freeze(ACTOR, 0, RECESS);
        field.run(3);
        resume(0);
        assertThat(seen.stream()
                        .findFirst()
                        .flatMap(Moving::motion)
                        .orElseThrow()
                        .position()
                        .y())
                .isCloseTo(30, within(0.2));
    }

    @Test
    void anEntityThatWasFrozenBeforeTheFreezeIsResumedToo() {
        field = new Field(Edition.RPR_2);
        MovingUpdater tank = field.tank("A");
        tank.move(Field.EASTWARD.withFrozen(true));
        freeze(EntityId.ALL, 0, RECESS);
        resume(0);
        assertThat(field.viewOf(tank).motion().orElseThrow().isFrozen()).isFalse();
    }

    @Test
    void aRequestForThisApplicationCancelsAnOlderOneForAll() {
        field = new Field(Edition.RPR_2);
        freeze(EntityId.ALL, 5, RECESS);
        field.watching.manager().resume(ACTOR, field.in(1), Instant.EPOCH);
        field.run(6);
        assertThat(field.acting.currentFreeze()).isEmpty();
    }

    @Test
    void aRequestThatIsSentAgainMuchLaterIsNotCarriedOutAgain() {
        field = new Field(Edition.RPR_2);
        Request recess = freeze(EntityId.ALL, 0, RECESS);
        resume(1);
        field.run(30);
        recess.resend();
        field.settle();
        assertThat(field.acting.currentFreeze()).isEmpty();
    }

    @Test
    void whoeverHasGivenUpAnEntitysMotionCannotFreezeIt() {
        field = new Field(Edition.RPR_2);
        MovingUpdater tank = field.tank("A");
        field.settle();
        tank.release(tank.ownedAttributes());
        field.settle();
        assertThat(freeze(new EntityId(1, 1, 1), 0, RECESS).responses()).containsValue(Response.UNABLE_TO_COMPLY);
    }
}
