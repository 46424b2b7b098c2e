package com.example;

import com.example.fleet.objects.Ship;
import com.example.fleet.types.Depth;
import com.example.school.School;
import com.example.school.objects.TrainingTug;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Subscription;

/** Prints what one subscription to the first library's class sees of the project's object. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        try (Ambassador pupil =
                        Ambassador.builder(School.FOM).federation("Port").join();
                Ambassador radar =
                        Ambassador.builder(School.FOM).federation("Port").join()) {
            Subscription<Ship> ships = radar.subscribe(Ship.CLASS);
            radar.tick();
            TrainingTug.Updater tug = pupil.publish(TrainingTug.CLASS).register("Bertha");
            tug.setSafeDepth(new Depth(4));
            tug.setDraught(new Depth(2.5f));
            pupil.tick();
            radar.tick();
            ships.forEach(ship -> System.out.println(
                    ship.name() + " draws " + ship.getDraught().metres()));
        }
    }
}
