import com.example.rpr.objects.*;
import com.example.rpr.types.*;
import java.time.*;
import java.util.*;
import org.fomsmith.rpr.*;
import org.fomsmith.rpr.management.*;
import org.fomsmith.rpr.part.*;
import org.fomsmith.rpr.value.*;
import org.fomsmith.runtime.*;
import org.fomsmith.runtime.motion.*;

/** Four federates on RPR 2. RprIT compiles them for RPR 3 and NETN 3 too, under those FOMs' names. */
public final class Skirmish {
    private static final Geodetic FIELD = new Geodetic(58.4, 15.6, 80);

    private static Motion drivingNorth(double north, double east) {
        Rotation level = FIELD.northEastDown();
        Vector3 position = FIELD.position().plus(level.toWorld(new Vector3(north, east, 0)));
        return Motion.of(position).withOrientation(level).withVelocity(level.toWorld(new Vector3(5, 0, 0)));
    }

    public static void platoon(Ambassador ambassador) {
        RprFederate rpr = RprFederate.of(ambassador, 1, 1);
        List<GroundVehicle.Updater> tanks = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            EntityType abrams = EntityType.parse("1.1.225.1.1.3.0");
            tanks.add(rpr.create(GroundVehicle.CLASS, "A-" + i, abrams, drivingNorth(0, 50 * i)));
            rpr.setPart(tanks.get(i), Part.PRIMARY_TURRET, Metric.AZIMUTH_RATE, 0.1);
        }
        rpr.attach(RadioTransmitter.CLASS, tanks.get(0), new Vector3(-2, 0, -3)).setFrequency(45_000_000);
        var gun = rpr.weapon(tanks.get(0), EntityType.parse("2.2.225.2.13.1.0"));
        rpr.subscribe(Platform.CLASS).onDiscover(seen -> {
            if (Entities.typeOf(seen).matches("1.1.222.1.*")) {
                var round = gun.fireAt(seen, 1600);
                ambassador.at(ambassador.time() + 1, () -> round.hit(seen));
            }
        });
    }

    public static void enemy(Ambassador ambassador) {
        RprFederate rpr = RprFederate.of(ambassador, 1, 2);
        var tank = rpr.create(GroundVehicle.CLASS, "T-72", EntityType.parse("1.1.222.1.2.1.0"), drivingNorth(1600, 0));
        rpr.onShot(shot -> {
            if (shot.hasHit(tank)) {
                tank.setDamageState(DamageStatusEnum32.DESTROYED);
                tank.move(tank.motion().orElseThrow().withVelocity(Vector3.ZERO));
            }
        });
    }

    public static List<Request> manager(Ambassador ambassador, Instant start, Instant end) {
        Manager manager = RprFederate.of(ambassador, 1, 3).manager();
        Request freeze = manager.freeze(EntityId.ALL, start, Freeze.of(Freeze.Reason.RECESS));
        return List.of(freeze, manager.resume(EntityId.ALL, end, start));
    }

    public static void viewer(Ambassador ambassador, Map<String, String> screen) {
        RprFederate rpr = RprFederate.of(ambassador, 1, 4);
        Subscription<GroundVehicle> tanks = rpr.subscribe(GroundVehicle.CLASS);
        ambassador.onStep(dt -> tanks.forEach(tank -> {
            Vector3 way = tank.motion().orElseThrow().position().minus(FIELD.position());
            double turret = rpr.part(tank, Part.PRIMARY_TURRET, Metric.AZIMUTH).orElse(0);
            String state = tank.getDamageStateOrDefault().kind() + " " + Entities.idOf(tank);
            screen.put(
                    Entities.markingOf(tank),
                    state + " " + FIELD.northEastDown().toBody(way).x() + " " + turret);
        }));
    }
}
