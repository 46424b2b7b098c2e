package org.fomsmith.bench.federation;

import static java.util.Objects.requireNonNull;

import java.time.InstantSource;
import java.util.function.Function;
import org.fomsmith.bench.ground.Ground;
import org.fomsmith.bench.ground.objects.GroundVehicle;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.rti.RtiBackend;
import org.jspecify.annotations.Nullable;

/** An owner of many vehicles and a viewer of them, both through proxies and with the default liveness. */
final class Fleet implements AutoCloseable {
    private final Ambassador owner;
    private final Ambassador viewer;
    private final Convoy vehicles;

    private @Nullable Subscription<GroundVehicle> seen;
    private long sent;
    private long received;

    /** Registers the vehicles. The viewer has not subscribed yet. */
    Fleet(RtiBackend rti, InstantSource clock, int size) {
        Function<String, Ambassador> join = name -> Ambassador.builder(Ground.FOM)
                .rti(rti)
                .wallClock(clock)
                .federation("Fleet")
                .name(name)
                .join();
        owner = join.apply("owner");
        viewer = join.apply("viewer");
        vehicles = new Convoy(owner, size);
    }

    /** Has the viewer discover all vehicles, with their values. */
    void reflect() {
        seen = viewer.subscribe(GroundVehicle.CLASS).require(GroundVehicle.MARKING);
        for (int round = 0; seen.size() < vehicles.size(); round++) {
            if (round == 1000) {
                throw new IllegalStateException("Only " + seen.size() + " vehicles arrived");
            }
            viewer.tick();
            owner.tick();
        }
        seen.onUpdate((vehicle, carried) -> received++);
    }

    void shuffle() {
        vehicles.shuffle();
    }

    /** Sends the next thousand updates, and delivers them. */
    void updateSome() {
        vehicles.updateSome();
        sent += Convoy.UPDATES_PER_TICK;
        do {
            viewer.tick();
        } while (received < sent);
    }

    void draw() {
        requireNonNull(seen).forEach(GroundVehicle::motion);
    }

    void tickViewer() {
        viewer.tick();
    }

    @Override
    public void close() {
        viewer.close();
        owner.close();
    }
}
