package org.fomsmith.frozen;

import com.example.freight.Freight;
import com.example.freight.FreightMapping;
import com.example.freight.interactions.Order;
import com.example.freight.interactions.Rush;
import com.example.freight.objects.Truck;
import com.example.freight.objects.Vehicle;
import com.example.freight.types.Cargo;
import com.example.freight.types.Fuel;
import com.example.freight.types.Plan;
import com.example.freight.types.RouteCodec;
import com.example.freight.types.Stop;
import com.example.yard.objects.Lorry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Message;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.codec.DecodeException;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.Ints;

/** Uses each kind of generated file, and says what it saw. */
public final class Haulier {
    private static final Stop STOP = Stop.builder()
            .setLoaded(true)
            .setSeal(Bytes.of(1, 2))
            .setTown("Ely")
            .setNote("ok")
            .build();

    private Haulier() {}

    public static void main(String[] args) {
        run().forEach(System.out::println);
    }

    public static List<String> run() {
        List<String> seen = new ArrayList<>();
        try (TestFederation federation = new TestFederation()) {
            Ambassador owner = federation.join(Freight.FOM, "owner");
            Ambassador viewer = federation.join(Freight.FOM, "viewer");
            exchangeAnObject(federation, owner, viewer, seen::add);
            exchangeAnInteraction(federation, owner, viewer, seen::add);
        }
        useCodecs(seen::add);
        return seen;
    }

    private static void exchangeAnObject(
            TestFederation federation, Ambassador owner, Ambassador viewer, Consumer<String> say) {
        Truck.Updater truck = owner.publish(Truck.CLASS).register("T-1");
        truck.setPlate("AB 12");
        truck.setFuel(Fuel.DIESEL);
        truck.setCargo(new Cargo.Litres(500));
        truck.setRoute(List.of(STOP, STOP.withTown("Rye")));
        truck.move(Motion.of(Vector3.ZERO).withVelocity(new Vector3(10, 0, 0)));
        Subscription<Truck> trucks = viewer.subscribe(Truck.CLASS).require(Vehicle.PLATE);
        Subscription<Lorry> lorries =
                federation.join(FreightMapping.FOM, "yard").subscribe(Lorry.CLASS);
        federation.run(Duration.ofSeconds(2));

        Truck copy = trucks.find("T-1").orElseThrow().snapshot();
        say.accept(copy.getPlate() + " " + copy.getFuel(Fuel.of(9)).kind() + " " + copy.hasCargo() + " "
                + copy.getCargo());
        say.accept(copy.getRoute().get(1).town() + " at "
                + Math.round(copy.motion().orElseThrow().position().x()));
        for (Lorry lorry : lorries) {
            say.accept(lorry.getEngine() + " " + lorry.getEngine().value() + " at "
                    + Math.round(lorry.motion().orElseThrow().position().x()));
        }
    }

    private static void exchangeAnInteraction(
            TestFederation federation, Ambassador owner, Ambassador viewer, Consumer<String> say) {
        viewer.subscribe(Rush.CLASS, viewer.region(Freight.DEPOT.range(0, 5)), rush -> {
            Message message = viewer.currentMessage();
            say.accept(message.tag().toText() + " " + message.rprTimestamp().isPresent() + " "
                    + rush.value(Order.GOAL).town() + " " + rush.getPlan().steps());
        });
        Plan plan = new Plan(Ints.of(1, 2), List.of(new Plan(Ints.of(3, 4), List.of())));
        Rush rush = Rush.builder().setGoal(STOP).setPlan(plan).build();
        owner.publish(Rush.CLASS, owner.region(Freight.DEPOT.range(4, 5))).send(rush, Bytes.ofText("near"));
        owner.publish(Rush.CLASS, owner.region(Freight.DEPOT.range(5, 6))).send(rush, Bytes.ofText("far"));
        federation.tick();
    }

    private static void useCodecs(Consumer<String> say) {
        say.accept(Bytes.copyOf(RouteCodec.CODEC.encode(List.of(STOP))).toString());
        say.accept(Bytes.copyOf(Cargo.CODEC.encode(new Cargo.Litres(500))).toString());
        try {
            say.accept(Stop.CODEC.decode(new byte[5]).toString());
        } catch (DecodeException e) {
            say.accept(e.path() + " at " + e.offset());
        }
    }
}
