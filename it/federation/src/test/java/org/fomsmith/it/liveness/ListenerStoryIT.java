package org.fomsmith.it.liveness;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.fomsmith.it.convoy.Convoy;
import org.fomsmith.it.convoy.objects.Unit;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Region;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.TimePolicy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What listeners hear of an object agrees with what the subscriptions hold. */
class ListenerStoryIT {
    private final TestFederation federation = new TestFederation();

    @AfterEach
    void close() {
        federation.close();
    }

    private Ambassador joinInLockstep(String name) {
        Duration second = Duration.ofSeconds(1);
        return federation.join(Ambassador.builder(Convoy.FOM)
                .name(name)
                .timePolicy(TimePolicy.lockstep(Duration.ofMillis(20), second, second)));
    }

    @Test
    void anObjectThatLeavesAndReturnsIsRemovedBeforeItIsDiscoveredAgain() {
        Ambassador owner = joinInLockstep("owner");
        Ambassador viewer = joinInLockstep("viewer");
        Region place = owner.region(Convoy.LANE.range(0, 1));
        Unit.Updater unit = owner.publish(Unit.CLASS).register("U", place);
        owner.onStep(dt -> unit.setFuel(unit.getFuel(0) + 1));
        Subscription<Unit> near = viewer.subscribe(Unit.CLASS, viewer.region(Convoy.LANE.range(0, 1)));
        List<String> events = new ArrayList<>();
        near.onDiscover(each -> events.add("discover, leaving " + near.size()));
        near.onRemove(each -> events.add("remove, leaving " + near.size()));
        federation.run(Duration.ofMillis(3500));

        place.move(Convoy.LANE.range(1, 2));
        federation.run(Duration.ofMillis(100));
        place.move(Convoy.LANE.range(0, 1));
        federation.run(Duration.ofSeconds(5));

        assertThat(events).containsExactly("discover, leaving 1", "remove, leaving 0", "discover, leaving 1");
    }

    @Test
    void anObjectHasLeftAllSubscriptionsWhenTheFirstHearsOfItsTimeout() {
        federation.join(Convoy.FOM, "owner").publish(Unit.CLASS).register("U").setFuel(1);
        Ambassador viewer = federation.join(Convoy.FOM, "viewer");
        Subscription<Unit> first = viewer.subscribe(Unit.CLASS);
        Subscription<Unit> second = viewer.subscribe(Unit.CLASS);
        List<Integer> sizes = new ArrayList<>();
        first.onTimeout(unit -> sizes.add(second.size()));
        federation.run(Duration.ofSeconds(1));

        federation.rti().silence("owner");
        federation.run(Duration.ofSeconds(20));

        assertThat(sizes).containsExactly(0);
    }
}
