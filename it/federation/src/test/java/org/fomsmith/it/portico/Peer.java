package org.fomsmith.it.portico;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.interactions.Fire;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.examples.dis.types.Articulation;
import org.fomsmith.examples.dis.types.EntityId;
import org.fomsmith.examples.dis.types.Part;
import org.fomsmith.rti.ieee1516e.Ieee1516eRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.Message;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;

/** A federate for tests with several processes. It sends numbered messages and prints what it hears, until its input ends. */
public final class Peer {
    private Peer() {}

    public static void main(String[] args) throws InterruptedException {
        AtomicBoolean running = new AtomicBoolean(true);
        Thread input = new Thread(() -> {
            new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().forEach(System.out::println);
            running.set(false);
        });
        input.setDaemon(true);
        input.start();

        String name = args[1];
        try (Ambassador ambassador = Ambassador.builder(Dis.FOM)
                .rti(Ieee1516eRti.find())
                .federation(args[0])
                .name(name)
                .join()) {
            listen(ambassador);
            Tank.Updater tank = ambassador.publish(Tank.CLASS).register(name);
            tank.setMarking(name);
            InteractionPublication<Fire> fires = ambassador.publish(Fire.CLASS);
            System.out.println("joined");
            try {
                tank.tagNextUpdate(Bytes.of(0xFF, 0x81));
            } catch (RtiException e) {
                System.out.println(e.getMessage());
            }
            for (int count = 0; running.get(); count++) {
                tank.setRounds(count);
                tank.setParts(List.of(new Part.Articulated(new Articulation(count % 2, 1.5f))));
                fires.send(
                        Fire.builder()
                                .setQuantity(count)
                                .setAttacker(new EntityId(1, 2, 3))
                                .build(),
                        Bytes.ofText(name));
                ambassador.tick();
                Thread.sleep(20);
            }
        }
    }

    private static void listen(Ambassador ambassador) {
        Subscription<Tank> tanks = ambassador.subscribe(Tank.CLASS);
        tanks.onDiscover(tank -> System.out.println("discovered " + tank.name()));
        tanks.onChange((tank, changed) -> System.out.println("changed " + tank.name() + " " + tank));

        ambassador
                .subscribe(Tank.CLASS)
                .require(Tank.MARKING)
                .onDiscover(tank -> System.out.println("marked " + tank.getMarking()));
        tanks.onRemove(tank -> System.out.println("removed " + tank.name()));
        ambassador.subscribe(Fire.CLASS, fire -> {
            Message message = ambassador.currentMessage();
            System.out.println("fire " + message.tag().toText() + " " + fire.getQuantity() + " "
                    + message.rprTimestamp().orElseThrow());
        });
    }
}
