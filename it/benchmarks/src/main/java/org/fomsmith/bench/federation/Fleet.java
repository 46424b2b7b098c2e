package org.fomsmith.bench.federation;

import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.fomsmith.bench.codec.Examples;
import org.fomsmith.bench.ground.Ground;
import org.fomsmith.bench.ground.objects.GroundVehicle;
import org.fomsmith.bench.ground.types.EntityIdentifierStruct;
import org.fomsmith.bench.ground.types.FederateIdentifierStruct;
import org.fomsmith.bench.ground.types.MarkingEncodingEnum8;
import org.fomsmith.bench.ground.types.MarkingStruct;
import org.fomsmith.bench.ground.types.SpatialVariantStruct;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.rti.RtiBackend;
import org.fomsmith.runtime.value.Bytes;

/** An owner of many vehicles and a viewer of them, both through proxies and with the default liveness. */
final class Fleet implements AutoCloseable {
    static final int UPDATES_PER_TICK = 1000;

    private final SpatialVariantStruct[] places = {Examples.spatial(1), Examples.spatial(2)};
    private final Ambassador owner;
    private final Ambassador viewer;
    private final List<GroundVehicle.Updater> vehicles = new ArrayList<>();
    private int next;
    private int lap;
    private long sent;
    private long received;

    /** Registers the vehicles, each with a type, an identifier, a marking and motion. The viewer has not subscribed yet. */
    Fleet(RtiBackend rti, InstantSource clock, int size) {
        Function<String, Ambassador> join = name -> Ambassador.builder(Ground.FOM)
                .rti(rti)
                .wallClock(clock)
                .federation("Fleet")
                .name(name)
                .join();
        owner = join.apply("owner");
        viewer = join.apply("viewer");
        Publication<GroundVehicle.Updater> publication = owner.publish(GroundVehicle.CLASS);
        for (int i = 0; i < size; i++) {
            GroundVehicle.Updater vehicle = publication.register();
            vehicle.setEntityType(Examples.TYPE);
            vehicle.setEntityIdentifier(
                    new EntityIdentifierStruct(new FederateIdentifierStruct(1, i >> 16), i & 0xFFFF));
            vehicle.setMarking(new MarkingStruct(MarkingEncodingEnum8.ASCII, Bytes.ofText("V" + i, 11)));
            vehicle.setSpatial(Examples.spatial(0));
            vehicles.add(vehicle);
        }
        owner.tick();
    }

    /** Has the viewer discover all vehicles, with their values. */
    void reflect() {
        Subscription<GroundVehicle> seen = viewer.subscribe(GroundVehicle.CLASS).require(GroundVehicle.MARKING);
        for (int round = 0; seen.size() < vehicles.size(); round++) {
            if (round == 1000) {
                throw new IllegalStateException("Only " + seen.size() + " vehicles arrived");
            }
            viewer.tick();
            owner.tick();
        }
        seen.onUpdate((vehicle, carried) -> received++);
    }

    /** From now on the vehicles take their turns in an order that has nothing to do with their places in memory. */
    void shuffle() {
        Collections.shuffle(vehicles, new Random(1));
    }

    /** Gives the next thousand vehicles a new Spatial, and delivers that. */
    void updateSome() {
        for (int i = 0; i < UPDATES_PER_TICK; i++) {
            vehicles.get(next).setSpatial(places[lap]);
            if (++next == vehicles.size()) {
                next = 0;
                lap ^= 1;
            }
        }
        sent += UPDATES_PER_TICK;
        owner.tick();
        do {
            viewer.tick();
        } while (received < sent);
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
