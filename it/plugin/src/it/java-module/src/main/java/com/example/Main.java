package com.example;

import com.example.dis.Dis;
import com.example.dis.interactions.Fire;
import com.example.dis.objects.Entity;
import com.example.dis.objects.Tank;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Subscription;

public final class Main {
    private Main() {}

    public static void main(String[] args) {
        try (Ambassador viewer =
                        Ambassador.builder(Dis.FOM).federation("Exercise").join();
                Ambassador tanks =
                        Ambassador.builder(Dis.FOM).federation("Exercise").join()) {
            Subscription<Entity> entities = viewer.subscribe(Entity.CLASS);
            viewer.subscribe(Fire.CLASS, fire -> System.out.println("fired " + fire.getQuantity()));
            viewer.tick();

            tanks.publish(Tank.CLASS).register("T-1").setMarking("HAMMER");
            tanks.publish(Fire.CLASS).send(Fire.builder().setQuantity(3).build());
            tanks.tick();
            viewer.tick();

            entities.forEach(entity -> System.out.println(entity.name() + " is " + entity.getMarking()));
        }
    }
}
