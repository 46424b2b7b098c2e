package org.fomsmith.it.liveness;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fomsmith.it.convoy.Convoy;
import org.fomsmith.it.convoy.objects.Unit;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Region;
import org.fomsmith.runtime.Subscription;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Requests and their answers are in proportion to the objects in doubt. */
class TrafficIT {
    private final TestFederation federation = new TestFederation();
    private final Ambassador owner = federation.join(Convoy.FOM, "owner");
    private final Publication<Unit.Updater> units = owner.publish(Unit.CLASS);

    @AfterEach
    void close() {
        federation.close();
    }

    private Unit.Updater loaded(Unit.Updater unit) {
        unit.setFuel(1);
        unit.setLoad(2);
        return unit;
    }

    private long updatesDuring(Runnable action) {
        long before = federation.rti().updatesSent();
        action.run();
        federation.run(Duration.ofSeconds(1));
        return federation.rti().updatesSent() - before;
    }

    @Test
    void aLivenessCheckAsksOnlyTheSilentObjectsForOneAttribute() {
        List<Unit.Updater> all =
                Stream.generate(() -> loaded(units.register())).limit(100).toList();
        Subscription<Unit> seen = federation.join(Convoy.FOM, "viewer").subscribe(Unit.CLASS);
        federation.run(Duration.ofSeconds(1));
        List<Integer> sizes = new ArrayList<>();
        seen.onUpdate((unit, carried) -> sizes.add(carried.size()));

        for (int second = 1; second <= 7; second++) {
            for (Unit.Updater busy : all.subList(20, 100)) {
                busy.setLoad(10 + second);
            }
            federation.run(Duration.ofSeconds(1));
        }

        assertThat(sizes).hasSize(7 * 80 + 20).containsOnly(1);
    }

    @Test
    void anObjectStaysAliveWhenTheAttributeThatIsAskedFirstHasNoOwner() {
        Unit.Updater unit = loaded(units.register());
        Subscription<Unit> seen = federation.join(Convoy.FOM, "viewer").subscribe(Unit.CLASS);
        List<Unit> timedOut = new ArrayList<>();
        seen.onTimeout(timedOut::add);
        federation.run(Duration.ofSeconds(1));

        unit.release(Unit.FUEL);
        federation.run(Duration.ofSeconds(60));

        assertThat(timedOut).isEmpty();
    }

    @Test
    void onlyTheObjectsInARegionAreAskedWhenItOpensOrMoves() {
        for (int lane = 0; lane < 3; lane++) {
            Region place = owner.region(Convoy.LANE.range(lane, lane + 1));
            for (int i = 0; i < 10 * (lane + 1); i++) {
                loaded(units.register(place));
            }
        }
        federation.run(Duration.ofSeconds(1));
        Ambassador viewer = federation.join(Convoy.FOM, "viewer");
        Region view = viewer.region(Convoy.LANE.range(0, 1));

        assertThat(updatesDuring(() -> viewer.subscribe(Unit.CLASS, view, Unit.FUEL)))
                .isEqualTo(10);
        assertThat(updatesDuring(() -> view.move(Convoy.LANE.range(1, 2)))).isEqualTo(20);
    }

    @Test
    void theRequestsOfManyViewersTakeTheRoomOfOne() {
        IntStream.range(0, 500).forEach(i -> loaded(units.register()));
        federation.run(Duration.ofSeconds(1));
        federation.rti().limitBacklog(500 * 1000);

        List<Subscription<Unit>> views = IntStream.range(0, 12)
                .mapToObj(i -> federation
                        .join(Convoy.FOM, "viewer " + i)
                        .subscribe(Unit.CLASS)
                        .require(Unit.FUEL))
                .toList();
        federation.run(Duration.ofSeconds(1));

        assertThat(views).extracting(Subscription::size).containsOnly(500);
    }
}
