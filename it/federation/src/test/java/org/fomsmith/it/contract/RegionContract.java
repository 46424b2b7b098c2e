package org.fomsmith.it.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fomsmith.it.support.Federates.join;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.jvb.interactions.DamageReport;
import org.fomsmith.examples.jvb.interactions.Move;
import org.fomsmith.examples.jvb.objects.Platform;
import org.fomsmith.examples.jvb.objects.Sensor;
import org.fomsmith.examples.jvb.types.Damage;
import org.fomsmith.it.convoy.Convoy;
import org.fomsmith.it.convoy.objects.Unit;
import org.fomsmith.it.support.Ability;
import org.fomsmith.it.support.Policy;
import org.fomsmith.it.support.Rounds;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Region;
import org.fomsmith.runtime.Subscription;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

abstract class RegionContract extends ContractPart {
    RegionContract(TestedRti rti) {
        super(rti);
    }

    @BeforeEach
    void requireRegions() {
        rti.require(Ability.REGIONS);
    }

    static Region square(Ambassador federate, int x, int y, int side) {
        return federate.region(Jvb.GRID_X.range(x, x + side), Jvb.GRID_Y.range(y, y + side));
    }

    static DamageReport report(String target) {
        return DamageReport.builder().setTarget(target).build();
    }

    @Test
    void onlyWhatOverlapsInEveryDimensionOrHasNoRegionArrives() {
        Ambassador sender = exercise.join(Jvb.FOM);
        Ambassador near = exercise.join(Jvb.FOM);
        Ambassador all = exercise.join(Jvb.FOM);
        List<String> heard = new ArrayList<>();
        near.subscribe(DamageReport.CLASS, square(near, 10, 10, 10), report -> heard.add(report.getTarget()));
        Subscription<Platform> nearby =
                near.subscribe(Platform.CLASS, square(near, 10, 10, 10)).require(Platform.DAMAGE);
        Subscription<Platform> everything = all.subscribe(Platform.CLASS);
        exercise.settle();

        Publication<Platform.Updater> platforms = sender.publish(Platform.CLASS);
        Map<String, Region> regions = new TreeMap<>(Map.of(
                "corner", square(sender, 19, 19, 5),
                "touching", square(sender, 20, 10, 5),
                "level", square(sender, 12, 50, 5),
                "strip", sender.region(Jvb.GRID_X.range(12, 13))));
        regions.forEach((name, region) -> {
            platforms.register(name, region).setDamage(Damage.INTACT);
            sender.publish(DamageReport.CLASS, region).send(report(name));
        });
        platforms.register("anywhere").setDamage(Damage.INTACT);
        sender.publish(DamageReport.CLASS).send(report("anywhere"));

        exercise.eventually(() -> assertThat(heard).containsExactly("corner", "strip", "anywhere"));
        exercise.eventually(() -> assertThat(nearby).extracting(Platform::name).containsExactlyElementsOf(heard));
        exercise.eventually(() -> assertThat(everything).hasSize(5));
    }

    @Test
    void objectsEnterAndLeaveAsEitherRegionMoves() {
        rti.require(Ability.SCOPE_ADVISORIES);
        Ambassador sender = exercise.join(Jvb.FOM);
        Ambassador watcher = exercise.join(Jvb.FOM);
        Region view = square(watcher, 0, 0, 10);
        Subscription<Platform> seen = watcher.subscribe(Platform.CLASS, view).require(Platform.DAMAGE);
        List<String> events = new ArrayList<>();
        seen.onDiscover(platform -> events.add("enters " + platform.getDamage().kind()));
        seen.onRemove(platform -> events.add("leaves " + platform.getDamage().kind()));
        Region place = square(sender, 5, 5, 1);
        Platform.Updater platform = sender.publish(Platform.CLASS).register("P", place);
        platform.setDamage(Damage.INTACT);
        exercise.settle();

        place.move(Jvb.GRID_X.range(40, 41));
        platform.setDamage(Damage.IMMOBILIZED);
        exercise.eventually(() -> assertThat(seen).isEmpty());
        view.move(Jvb.GRID_X.range(35, 45));

        exercise.eventually(
                () -> assertThat(events).containsExactly("enters INTACT", "leaves INTACT", "enters IMMOBILIZED"));
        exercise.eventually(
                () -> assertThat(view.ranges()).containsExactly(Jvb.GRID_X.range(35, 45), Jvb.GRID_Y.range(0, 10)));
    }

    @Test
    void subscriptionsToOneClassShareTheirRegionsWhichCanCloseInAnyOrder() {
        rti.require(Ability.SCOPE_ADVISORIES);
        Ambassador sender = exercise.join(Jvb.FOM);
        Ambassador watcher = exercise.join(Jvb.FOM);
        Publication<Platform.Updater> platforms = sender.publish(Platform.CLASS);
        for (int x : new int[] {0, 30, 60}) {
            try (Region place = square(sender, x, 0, 1)) {
                platforms.register("at " + x, place);
            }
        }
        Subscription<Platform> west = watcher.subscribe(Platform.CLASS, square(watcher, 0, 0, 5));
        Region region = square(watcher, 30, 0, 5);
        Subscription<Platform> middle = watcher.subscribe(Platform.CLASS, region);
        region.close();
        exercise.eventually(() -> assertThat(west).extracting(Platform::name).containsExactly("at 0", "at 30"));

        middle.close();
        exercise.eventually(() -> assertThat(west).extracting(Platform::name).containsExactly("at 0"));
        platforms.close();
        exercise.eventually(() -> assertThat(west).isEmpty());
    }

    @Test
    void aViewThatIsWidenedToNoRegionGetsTheValuesOfWhatItNowSees() {
        Ambassador owner = exercise.join(Jvb.FOM);
        Ambassador viewer = exercise.join(Jvb.FOM);
        owner.publish(Platform.CLASS).register("P", square(owner, 90, 90, 1)).setDamage(Damage.IMMOBILIZED);
        viewer.subscribe(Platform.CLASS, square(viewer, 0, 0, 1));
        exercise.settle();

        Subscription<Platform> all = viewer.subscribe(Platform.CLASS).require(Platform.DAMAGE);

        exercise.eventually(
                () -> assertThat(all).extracting(Platform::getDamage).containsExactly(Damage.IMMOBILIZED));
    }

    @Test
    void anAttributeThatIsAddedWithinARegionIsFetched() {
        Ambassador owner = exercise.join(Convoy.FOM);
        Ambassador viewer = exercise.join(Convoy.FOM);
        owner.publish(Unit.CLASS)
                .register("U", owner.region(Convoy.LANE.range(0, 1)))
                .setLoad(7);
        Region view = viewer.region(Convoy.LANE.range(0, 1));
        viewer.subscribe(Unit.CLASS, view, Unit.FUEL);
        exercise.settle();

        Subscription<Unit> loads = viewer.subscribe(Unit.CLASS, view, Unit.LOAD).require(Unit.LOAD);

        exercise.eventually(() -> assertThat(loads).extracting(Unit::getLoad).containsExactly(7));
    }

    @Test
    void whatChangedWhileAKnownObjectWasOutsideIsFetchedWhenItReturns() {
        rti.require(Ability.SCOPE_ADVISORIES);
        Ambassador owner = exercise.join(Convoy.FOM);
        Ambassador other = exercise.join(Convoy.FOM);
        Ambassador viewer = exercise.join(Convoy.FOM);
        Region place = owner.region(Convoy.LANE.range(0, 1));
        Unit.Updater unit = owner.publish(Unit.CLASS, Unit.FUEL).register("U", place);
        Subscription<Unit> known = other.subscribe(Unit.CLASS);
        Subscription<Unit> near = viewer.subscribe(Unit.CLASS, viewer.region(Convoy.LANE.range(0, 1)));
        other.publish(Unit.CLASS, Unit.LOAD).acquire(exercise.awaitPresent(() -> known.find("U")));
        exercise.settle();
        place.move(Convoy.LANE.range(1, 2));
        unit.setFuel(9);
        exercise.settle();
        Unit seen = near.find("U").orElseThrow();
        assertThat(seen.hasFuel()).isFalse();

        place.move(Convoy.LANE.range(0, 1));

        exercise.eventually(() -> assertThat(seen.getFuel(0)).isEqualTo(9));
    }

    @Test
    void aRegionClosesAlthoughAnObjectsDeletionFromItStillWaitsForItsTime() {
        Ambassador owner = join(exercise, "owner", Policy.LOCKSTEP.of(1000, 1000, 5000));
        try (Region place = square(owner, 0, 0, 1)) {
            owner.publish(Platform.CLASS).register(place).delete();
        }

        Rounds.untilTime(7, owner);

        assertThat(exercise.takeProblems()).isEmpty();
    }

    @Test
    void mistakesAreRefusedByName() {
        Ambassador federate = exercise.join(Jvb.FOM);
        Region strip = federate.region(Jvb.GRID_X.range(0, 1));
        assertThatThrownBy(() -> Jvb.GRID_X.range(90, 101))
                .hasMessage("A range of GridX must have 0 <= lower < upper <= 100, but is [90, 101)");
        assertThatThrownBy(() -> federate.region(Jvb.GRID_X.range(0, 1), Jvb.GRID_X.range(2, 3)))
                .hasMessageContaining("one range in each dimension");
        assertThatThrownBy(() -> strip.move(Jvb.GRID_Y.range(0, 1))).hasMessageContaining("has no dimension GridY");
        assertThatThrownBy(() -> federate.subscribe(Sensor.CLASS, strip))
                .hasMessageContaining("does not apply to any declared attribute of Sensor");
        assertThatThrownBy(() -> federate.publish(Sensor.CLASS).register(strip)).hasMessageContaining("does not apply");
        assertThatThrownBy(() -> federate.publish(Move.CLASS, strip)).hasMessageContaining("does not apply to Move");
        assertThatThrownBy(() -> exercise.join(Jvb.FOM).subscribe(Platform.CLASS, strip))
                .hasMessageContaining("another Ambassador");
    }
}
