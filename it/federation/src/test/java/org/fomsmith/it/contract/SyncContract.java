package org.fomsmith.it.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.it.support.Rounds;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.SyncPoint;
import org.junit.jupiter.api.Test;

/** Synchronization points. */
abstract class SyncContract extends ContractPart {
    SyncContract(TestedRti rti) {
        super(rti);
    }

    @Test
    void unknownPointsAreAchievedAndListedOnesAreLeft() {
        Ambassador master = exercise.join(Jvb.FOM, builder -> builder.syncPoints("go", "shutdown"));
        SyncPoint shutdown = master.syncPoint("shutdown").register().achieve();
        exercise.eventually(
                () -> assertThat(shutdown.isSynchronized()).as("alone").isTrue());
        shutdown.register();
        exercise.settle();

        Ambassador late = exercise.join(Jvb.FOM, builder -> builder.syncPoints("shutdown"));
        SyncPoint go = master.syncPoint("go").register().achieve();
        shutdown.achieve();
        exercise.eventually(() -> assertThat(List.of(
                        go.isSynchronized(), late.syncPoint("shutdown").isAnnounced(), shutdown.isSynchronized()))
                .containsExactly(true, true, false));
        assertThatThrownBy(() -> late.syncPoint("go"))
                .hasMessageContaining("achieved automatically")
                .hasMessageContaining("syncPoints(...)");

        exercise.leave(late);
        exercise.eventually(() -> assertThat(shutdown.isSynchronized())
                .as("after the one who had not achieved it has left")
                .isTrue());
    }

    private Ambassador join(String label) {
        return exercise.join(Dis.FOM, builder -> builder.syncPoints(label));
    }

    @Test
    void whatWasSetBeforeAPointWasAchievedIsThereWhenItIsSynchronized() {
        Ambassador owner = join("loaded");
        Ambassador peer = join("loaded");
        Tank.Updater tank = owner.publish(Tank.CLASS).register("T");
        Subscription<Tank> tanks = peer.subscribe(Tank.CLASS);
        SyncPoint loaded = peer.syncPoint("loaded").register().achieve();
        exercise.settle();

        tank.setRounds(40);
        owner.syncPoint("loaded").achieve();
        Rounds.until(loaded::isSynchronized, peer::tick);

        assertThat(tanks).extracting(each -> each.getRounds(0)).containsExactly(40);
    }

    @Test
    void whatWasSubscribedToBeforeAPointWasAchievedGetsWhatIsSentAfterIt() {
        Ambassador owner = join("listening");
        Ambassador peer = join("listening");
        Tank.Updater tank = owner.publish(Tank.CLASS).register("T");
        SyncPoint listening = owner.syncPoint("listening").register().achieve();
        exercise.settle();

        List<Integer> heard = new ArrayList<>();
        peer.subscribe(Tank.CLASS).onChange((each, changed) -> heard.add(each.getRounds()));
        peer.syncPoint("listening").achieve();
        Rounds.until(listening::isSynchronized, owner::tick);
        for (int rounds = 1; rounds <= 2; rounds++) {
            tank.setRounds(rounds);
            owner.tick();
        }

        exercise.eventually(() -> assertThat(heard).containsExactly(1, 2));
    }

    @Test
    void aPointCanBeUsedAgain() {
        SyncPoint quick = join("round").syncPoint("round");
        SyncPoint slow = join("round").syncPoint("round");
        for (int round = 0; round < 3; round++) {
            quick.register().achieve();
            exercise.eventually(() -> assertThat(slow.isAnnounced()).isTrue());
            assertThat(quick.isSynchronized())
                    .as("before the other has achieved it")
                    .isFalse();

            slow.achieve();
            exercise.await(() -> quick.isSynchronized() && slow.isSynchronized());
        }
    }

    @Test
    void aPointThatIsAchievedBeforeItsAnnouncementIsAchievedWhenThatComes() {
        SyncPoint eager = join("ready").syncPoint("ready").achieve();
        join("ready").syncPoint("ready").register().achieve();

        exercise.eventually(() -> assertThat(eager.isSynchronized()).isTrue());
    }

    @Test
    void aPointThatIsAlwaysAchievedLetsALateJoinerPass() {
        SyncPoint first = join("ready").syncPoint("ready").register().achieveAlways();
        exercise.eventually(() -> assertThat(first.isSynchronized()).isTrue());

        SyncPoint late = join("ready").syncPoint("ready").register().achieveAlways();
        exercise.eventually(() -> assertThat(late.isSynchronized()).isTrue());
    }

    @Test
    void aPointForSomeFederatesNeitherReachesNorWaitsForTheOthers() {
        List<SyncPoint> points = Stream.of("a", "b", "c")
                .map(name -> exercise.join(name).addSyncPoint("pair"))
                .toList();

        points.get(0).registerFor("a", "b").achieve();
        exercise.eventually(
                () -> assertThat(points).extracting(SyncPoint::isAnnounced).containsExactly(true, true, false));
        points.get(1).achieve();

        exercise.eventually(
                () -> assertThat(points).extracting(SyncPoint::isSynchronized).containsExactly(true, true, false));
    }

    @Test
    void aFederateCanRegisterAPointForOthersAlone() {
        SyncPoint manager = exercise.join("manager").addSyncPoint("pair");
        SyncPoint member = exercise.join("member").addSyncPoint("pair").achieve();

        manager.registerFor("member");

        exercise.eventually(() -> assertThat(List.of(manager.isAnnounced(), member.isSynchronized()))
                .containsExactly(false, true));
    }

    @Test
    void aPointForAFederateThatHasNotJoinedIsRefused() {
        SyncPoint point = exercise.join("a").addSyncPoint("pair");

        assertThatThrownBy(() -> point.registerFor("a", "absent"))
                .hasMessageContaining("for \"absent\", which has not joined");
    }

    @Test
    void listenersHearOfEachPointOnceListedOrNot() {
        Ambassador onlooker = exercise.join("onlooker");
        List<String> heard = new ArrayList<>();
        onlooker.onAnnouncement(label -> heard.add("announced " + label));
        onlooker.onSynchronization(label -> heard.add("synchronized " + label));

        exercise.join("a").addSyncPoint("go").register().achieve();

        exercise.eventually(() -> assertThat(heard).containsExactly("announced go", "synchronized go"));
    }

    @Test
    void aListenerCanStillListThePointThatItIsToldOf() {
        Ambassador holder = exercise.join("holder");
        List<SyncPoint> held = new ArrayList<>();
        holder.onAnnouncement(label -> held.add(holder.addSyncPoint(label)));
        SyncPoint point = exercise.join("a").addSyncPoint("go").register().achieve();
        exercise.eventually(() -> assertThat(held).hasSize(1));
        assertThat(point.isSynchronized()).isFalse();

        held.get(0).achieve();

        exercise.await(point::isSynchronized);
    }

    @Test
    void aRegistrarThatIsNotNamedHearsNothingAndHoldsNobody() {
        Ambassador registrar = exercise.join("registrar");
        SyncPoint point = exercise.join("member").addSyncPoint("alone");
        List<String> heard = new ArrayList<>();
        registrar.onAnnouncement(heard::add);
        registrar.onSynchronization(heard::add);
        exercise.settle();

        registrar.addSyncPoint("alone").registerFor("member");
        point.achieve();

        exercise.eventually(() -> assertThat(point.isSynchronized()).isTrue());
        assertThat(heard).isEmpty();
        assertThatThrownBy(() -> registrar.syncPoint("alone").await(Duration.ZERO))
                .hasMessageEndingWith("which is in use for other federates");
    }
}
