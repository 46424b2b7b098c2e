package org.fomsmith.bench.federation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.fomsmith.bench.codec.Examples;
import org.fomsmith.bench.ground.objects.GroundVehicle;
import org.fomsmith.bench.ground.types.EntityIdentifierStruct;
import org.fomsmith.bench.ground.types.FederateIdentifierStruct;
import org.fomsmith.bench.ground.types.MarkingEncodingEnum8;
import org.fomsmith.bench.ground.types.MarkingStruct;
import org.fomsmith.bench.ground.types.SpatialVariantStruct;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.value.Bytes;

/** An owner of many vehicles, each with a type, an identifier, a marking and motion. */
final class Convoy {
    static final int UPDATES_PER_TICK = 1000;

    private final SpatialVariantStruct[] places = {Examples.spatial(1), Examples.spatial(2)};
    private final Ambassador owner;
    private final List<GroundVehicle.Updater> vehicles = new ArrayList<>();
    private int next;
    private int lap;

    Convoy(Ambassador owner, int size) {
        this.owner = owner;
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

    int size() {
        return vehicles.size();
    }

    /** From now on the vehicles take their turns in an order that has nothing to do with their places in memory. */
    void shuffle() {
        Collections.shuffle(vehicles, new Random(1));
    }

    /** Gives the next thousand vehicles a new Spatial, and sends that. */
    void updateSome() {
        for (int i = 0; i < UPDATES_PER_TICK; i++) {
            vehicles.get(next).setSpatial(places[lap]);
            if (++next == vehicles.size()) {
                next = 0;
                lap ^= 1;
            }
        }
        owner.tick();
    }
}
