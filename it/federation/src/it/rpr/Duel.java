import com.example.rpr.Rpr;
import com.example.rpr.objects.*;
import com.example.rpr.types.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.stream.*;
import org.fomsmith.rpr.*;
import org.fomsmith.rpr.value.*;
import org.fomsmith.runtime.*;
import org.fomsmith.runtime.motion.*;

/** A shooter and its target, which name no back end. The arguments are the federation and the roles to play. */
public final class Duel {
    private static final Vector3 FIELD = new Geodetic(58.4, 15.6, 80).position();

    public static void main(String[] args) {
        Stream.of(args)
                .skip(1)
                .map(role -> new Thread(() -> play(args[0], role)))
                .forEach(Thread::start);
    }

    private static void play(String federation, String role) {
        try (Ambassador ambassador =
                Ambassador.builder(Rpr.FOM).federation(federation).name(role).join()) {
            System.out.println(role + " has joined");
            CompletableFuture<String> end = role.equals("shooter") ? shoot(ambassador) : drive(ambassador);
            ambassador.run(Pace.REAL_TIME, () -> !end.isDone());
            System.out.println(end.join());
        }
    }

    /** It fires once its target has turned, which shows that more than the first motion has come. */
    private static CompletableFuture<String> shoot(Ambassador ambassador) {
        CompletableFuture<String> end = new CompletableFuture<>();
        RprFederate rpr = RprFederate.of(ambassador, 1, 1);
        var tank = rpr.create(GroundVehicle.CLASS, "A-1", EntityType.parse("1.1.225.1.1.3.0"), Motion.of(FIELD));
        var gun = rpr.weapon(tank, EntityType.parse("2.2.225.2.13.1.0"));
        Set<String> firedAt = new HashSet<>();
        rpr.subscribe(GroundVehicle.CLASS).onUpdate((seen, carried) -> {
            Vector3 velocity = seen.motion().orElseThrow().velocity();
            if (seen.getDamageStateOrDefault().equals(DamageStatusEnum32.DESTROYED)) {
                end.complete("destroyed " + Entities.markingOf(seen) + " " + Entities.idOf(seen) + " at " + velocity.y()
                        + " m/s");
            } else if (velocity.y() > 0 && firedAt.add(seen.name())) {
                gun.fireAt(seen, 1600).hit(seen);
            }
        });
        return end;
    }

    /** It turns when it sees the shooter, and leaves when that has gone. */
    private static CompletableFuture<String> drive(Ambassador ambassador) {
        CompletableFuture<String> end = new CompletableFuture<>();
        RprFederate rpr = RprFederate.of(ambassador, 1, 2);
        Motion start = Motion.of(FIELD.plus(new Vector3(0, 900, 0))).withVelocity(new Vector3(1, 0, 0));
        var tank = rpr.create(GroundVehicle.CLASS, "T-72", EntityType.parse("1.1.222.1.2.1.0"), start);
        List<String> hits = new ArrayList<>();
        rpr.onShot(shot -> {
            if (shot.hasHit(tank)) {
                hits.add(shot.fire().isPresent() ? "hit after a fire" : "hit");
                tank.setDamageState(DamageStatusEnum32.DESTROYED);
            }
        });
        Subscription<GroundVehicle> others = rpr.subscribe(GroundVehicle.CLASS);
        AtomicReference<Motion> course = new AtomicReference<>(start.withTime(ambassador.time()));
        ambassador.onStep(dt -> tank.move(course.get().at(ambassador.time())));
        others.onDiscover(seen -> course.set(course.get().at(ambassador.time()).withVelocity(new Vector3(0, 1, 0))));
        others.onRemove(seen -> end.complete("target was " + hits + " by " + Entities.idOf(seen)));
        return end;
    }
}
