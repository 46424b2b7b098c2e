package org.fomsmith.it.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.it.saves.Saving.keeping;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.jvb.interactions.Move;
import org.fomsmith.examples.jvb.objects.Platform;
import org.fomsmith.examples.jvb.types.Damage;
import org.fomsmith.it.gauged.GaugedMapping;
import org.fomsmith.it.gauges.objects.Gun;
import org.fomsmith.it.support.Ability;
import org.fomsmith.it.support.Federates;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.Rounds;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.SaveRequest;
import org.fomsmith.runtime.ScheduledTask;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.SyncPoint;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.model.HlaObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;

/** What the runtime keeps in a save, and what a program sees of a restore. */
class RestoredStateIT {
    private static final Duration SECOND = Duration.ofSeconds(1);

    @TempDir
    private Path folder;

    @ParameterizedTest
    @OnEachRti
    void aViewerTakesPartWithoutCodeAndItsProxyStaysValid(TestedRti rti) {
        try (Saving saving = new Saving(rti, folder)) {
            Tank.Updater tank =
                    keeping(saving.join("driver")).publish(Tank.CLASS).register("T");
            Ambassador viewer = saving.join("viewer");
            viewer.subscribe(Tank.CLASS).require(Tank.ROUNDS);
            tank.setRounds(40);
            Tank seen = (Tank) saving.exercise()
                    .awaitPresent(() -> viewer.find("T").filter(found -> found.contains(Tank.ROUNDS)));
            saving.save("full");
            tank.setRounds(3);
            saving.exercise().await(() -> seen.getRounds() == 3);

            saving.restore("full");

            assertThat(List.of(tank.getRounds(), seen.getRounds())).containsOnly(40);
            tank.setRounds(39);
            saving.exercise().await(() -> seen.getRounds() == 39);
        }
    }

    @ParameterizedTest
    @OnEachRti
    void listenersHearWhatARestoreHasChanged(TestedRti rti) {
        try (Saving saving = new Saving(rti, folder)) {
            Publication<Tank.Updater> tanks = keeping(saving.join("driver")).publish(Tank.CLASS);
            Ambassador viewer = saving.join("viewer");
            Subscription<Tank> seen = viewer.subscribe(Tank.CLASS).require(Tank.ROUNDS);
            Stream.of("same", "changed", "deleted")
                    .forEach(name -> tanks.register(name).setRounds(40));
            saving.exercise().await(() -> seen.size() == 3);
            saving.save("three");
            tanks.find("changed").orElseThrow().setRounds(1);
            tanks.find("deleted").orElseThrow().delete();
            tanks.register("new").setRounds(2);
            saving.exercise()
                    .eventually(
                            () -> assertThat(seen).extracting(Tank::getRounds).containsExactlyInAnyOrder(40, 1, 2));
            List<String> heard = new ArrayList<>();
            seen.onDiscover(tank -> heard.add("discovers " + tank.name()));
            seen.onChange((tank, changed) -> heard.add(changed + " of " + tank.name()));
            seen.onRemove(tank -> heard.add("removes " + tank.name() + " while under way: "
                    + viewer.saves().isUnderWay()));
            viewer.saves().onRestored(label -> heard.add("restored " + label));

            saving.restore("three");

            assertThat(heard)
                    .containsExactlyInAnyOrder(
                            "removes new while under way: true",
                            "[Tank.Rounds] of changed",
                            "discovers deleted",
                            "restored three")
                    .endsWith("restored three");
            assertThat(tanks.updaters()).extracting(Tank::name).containsExactlyInAnyOrder("same", "changed", "deleted");
        }
    }

    @ParameterizedTest
    @OnEachRti
    void ownershipGoesBack(TestedRti rti) {
        try (Saving saving = new Saving(rti, folder)) {
            Tank.Updater created = keeping(saving.join("creator"))
                    .publish(Tank.CLASS)
                    .releaseOnRequest()
                    .register("T");
            Ambassador heir = keeping(saving.join("heir"));
            Publication<Tank.Updater> tanks = heir.publish(Tank.CLASS);
            heir.subscribe(Tank.CLASS);
            HlaObject seen = saving.exercise().awaitPresent(() -> heir.find("T"));
            saving.save("before");
            Tank.Updater taken = tanks.takeOver(seen);
            saving.exercise().await(() -> taken.owns(Publication.PRIVILEGE_TO_DELETE));

            saving.restore("before");

            assertThat(taken.ownedAttributes()).isEmpty();
            assertThat(heir.ownerOf(seen, Tank.ROUNDS)).contains("creator");
            created.delete();
            saving.exercise().await(seen::isRemoved);
        }
    }

    @ParameterizedTest
    @OnEachRti
    void anEventDrivenClockAndAWaitingMessageGoBack(TestedRti rti) {
        rti.require(Ability.NEXT_MESSAGE);
        try (Saving saving = new Saving(rti, folder)) {
            Ambassador sender = saving.join("sender", Jvb.FOM, TimePolicy.nextEvent(SECOND));
            Ambassador receiver = saving.join("receiver", Jvb.FOM, TimePolicy.nextEvent(SECOND));
            List<Double> heard = new ArrayList<>();
            receiver.subscribe(Move.CLASS, move -> heard.add(receiver.time()));
            sender.publish(Move.CLASS).sendAt(500, Federates.move(1));
            sender.at(100, sender::pause);
            saving.exercise().await(sender::isPaused);
            saving.save("at 100");
            sender.at(1000, sender::pause);
            sender.resume();
            saving.exercise()
                    .eventually(
                            () -> assertThat(List.of(sender.time(), heard)).containsExactly(1000.0, List.of(500.0)));

            saving.restore("at 100");

            assertThat(sender.time()).isEqualTo(100);
            sender.at(1000, sender::pause);
            sender.resume();
            saving.exercise().eventually(() -> assertThat(heard).containsExactly(500.0, 500.0));
        }
    }

    @ParameterizedTest
    @OnEachRti
    void anOpenPointIsOpenAgain(TestedRti rti) {
        try (Saving saving = new Saving(rti, folder)) {
            SyncPoint first = saving.join("first").addSyncPoint("go");
            SyncPoint second = saving.join("second").addSyncPoint("go");
            first.register().achieve();
            saving.exercise().await(() -> first.isAnnounced() && second.isAnnounced());
            saving.save("open");
            second.achieve();
            saving.exercise().await(() -> first.isSynchronized() && second.isSynchronized());

            saving.restore("open");

            saving.exercise()
                    .eventually(() -> assertThat(first.isSynchronized()).isFalse());
            second.achieve();
            saving.exercise().await(first::isSynchronized);
        }
    }

    @ParameterizedTest
    @OnEachRti
    void aMappedFederateIsRestoredIntoANewOne(TestedRti rti) {
        try (Saving saving = new Saving(rti, folder)) {
            Supplier<Publication<Gun.Updater>> owner =
                    () -> keeping(saving.join("owner", GaugedMapping.FOM, TimePolicy.wallClock()))
                            .publish(Gun.CLASS);
            Supplier<Subscription<Gun>> viewer = () -> saving.join("viewer", GaugedMapping.FOM, TimePolicy.wallClock())
                    .subscribe(Gun.CLASS);
            owner.get().register("G").setMagazines(7);
            Subscription<Gun> before = viewer.get();
            saving.exercise()
                    .await(() -> before.find("G")
                            .filter(gun -> gun.contains(Gun.MAGAZINES))
                            .isPresent());
            saving.save("mapped");
            saving.leaveAll();
            Publication<Gun.Updater> guns = owner.get();
            Subscription<Gun> after = viewer.get();

            saving.restore("mapped");

            assertThat(after.find("G").orElseThrow().getMagazines()).isEqualTo(7);
            guns.find("G").orElseThrow().setMagazines(8);
            saving.exercise().await(() -> after.find("G").orElseThrow().getMagazines() == 8);
        }
    }

    @Test
    void theWallClockStandsStillDuringASaveAndGoesOnFromIt() {
        try (Saving saving = new Saving(TestedRti.EMBEDDED, folder)) {
            Ambassador first = saving.join("first");
            Ambassador slow = saving.join("slow");
            saving.exercise().run(10, first, slow);
            SaveRequest request = first.saves().requestSave("ten");
            first.tick();
            saving.exercise().run(5, first);
            saving.exercise().await(request::isDone);
            saving.exercise().run(10, first, slow);
            assertThat(first.time()).isEqualTo(20);

            saving.restore("ten");

            saving.exercise().run(1, first, slow);
            assertThat(first.time()).isEqualTo(11);
        }
    }

    @Test
    void anInteractionThatIsKeptForLaterIsSentAgain() {
        try (Saving saving = new Saving(TestedRti.EMBEDDED, folder)) {
            Ambassador sender = saving.join("sender", Jvb.FOM, TimePolicy.wallClock());
            Ambassador receiver = saving.join("receiver", Jvb.FOM, TimePolicy.wallClock());
            List<Double> heard = new ArrayList<>();
            receiver.subscribe(Move.CLASS, move -> heard.add(sender.time()));
            sender.publish(Move.CLASS).sendAt(2, Federates.move(1));
            saving.save("kept");
            saving.exercise().run(3, sender, receiver);

            saving.restore("kept");

            saving.exercise().run(3, sender, receiver);
            assertThat(heard).containsExactly(2.0, 2.0);
        }
    }

    @Test
    void tasksAreCancelledOnlyWhereTheProgramsStateGoesBack() {
        try (Saving saving = new Saving(TestedRti.EMBEDDED, folder)) {
            Ambassador withState = saving.join("with state");
            Ambassador without = saving.join("without");
            List<ScheduledTask> ofReader = new ArrayList<>();
            withState.saves().keep("tasks", out -> {}, in -> ofReader.add(withState.at(SECOND, () -> {})));
            ScheduledTask undone = withState.at(SECOND, () -> {});
            ScheduledTask kept = without.at(SECOND, () -> {});
            saving.save("tasks");

            saving.restore("tasks");

            assertThat(List.of(undone, ofReader.get(0), kept))
                    .extracting(ScheduledTask::isPending)
                    .containsExactly(false, true, true);
        }
    }

    @Test
    void aSubscriptionThatIsOpenedAfterTheSaveGetsItsObjects() {
        try (Saving saving = new Saving(TestedRti.EMBEDDED, folder)) {
            keeping(saving.join("driver")).publish(Tank.CLASS).register("T").setRounds(40);
            Ambassador viewer = saving.join("viewer");
            saving.save("unseen");
            Subscription<Tank> seen = viewer.subscribe(Tank.CLASS).require(Tank.ROUNDS);
            saving.exercise().await(() -> seen.size() == 1);

            saving.restore("unseen");

            assertThat(seen).isEmpty();
            saving.exercise()
                    .eventually(
                            () -> assertThat(seen).extracting(Tank::getRounds).containsExactly(40));
        }
    }

    @Test
    void whatIsSetOrSentDuringASaveGoesOutAfterIt() {
        try (Saving saving = new Saving(TestedRti.EMBEDDED, folder)) {
            Ambassador pilot = keeping(saving.join("pilot", Jvb.FOM, TimePolicy.wallClock()));
            Ambassador viewer = saving.join("viewer", Jvb.FOM, TimePolicy.wallClock());
            List<Object> heard = new ArrayList<>();
            viewer.subscribe(Move.CLASS, heard::add);
            viewer.subscribe(Platform.CLASS).onChange((plane, changed) -> heard.add(plane.getDamage()));
            Platform.Updater plane = pilot.publish(Platform.CLASS).register("P");
            InteractionPublication<Move> moves = pilot.publish(Move.CLASS);
            saving.exercise().settle();
            pilot.saves().requestSave("busy");
            Rounds.until(pilot.saves()::isUnderWay, pilot::tick);

            plane.setDamage(Damage.INTACT);
            moves.send(Federates.move(1));

            saving.exercise()
                    .eventually(() -> assertThat(heard).containsExactlyInAnyOrder(Damage.INTACT, Federates.move(1)));
        }
    }

    @Test
    void aCallThatNeedsTheRtiFinishesTheRestoreFirst() {
        try (Saving saving = new Saving(TestedRti.EMBEDDED, folder)) {
            Ambassador driver = keeping(saving.join("driver"));
            Ambassador viewer = saving.join("viewer");
            Publication<Tank.Updater> tanks = driver.publish(Tank.CLASS);
            saving.save("empty");
            tanks.register("T");
            driver.saves().requestRestore("empty");
            driver.tick();
            viewer.tick();

            Tank.Updater again = tanks.register("T");

            assertThat(tanks.updaters()).containsExactly(again);
        }
    }
}
