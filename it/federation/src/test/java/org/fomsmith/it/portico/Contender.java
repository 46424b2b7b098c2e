package org.fomsmith.it.portico;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.fomsmith.it.convoy.Convoy;
import org.fomsmith.it.convoy.objects.Unit;
import org.fomsmith.rti.ieee1516e.Ieee1516eRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Pace;
import org.fomsmith.runtime.Publication;

/**
 * A federate that competes for the fuel of the unit "U". It adds one at each grant, lets go when asked, and asks again until it has had its
 * turns. So the count is right only if no two have owned it at once, and no hand-over has lost the value.
 */
public final class Contender {
    static final int TURNS = 25;

    /** Nothing orders two senders' messages, so each owner waits for longer than the last one's update needs to reach the next. */
    private static final double TENURE = 0.1;

    private final Ambassador ambassador;
    private final Publication<Unit.Updater> fuel;
    private int turns;
    private boolean lettingGo;

    private Contender(Ambassador ambassador) {
        this.ambassador = ambassador;
        this.fuel = ambassador.publish(Unit.CLASS, Unit.FUEL);
        ambassador.subscribe(Unit.CLASS).require(Unit.FUEL).onDiscover(unit -> System.out.println("discovered"));
        fuel.onAcquire((unit, granted) -> {
            unit.setFuel(unit.getFuel() + 1);
            turns++;
            System.out.println("count " + unit.getFuel());
        });
        fuel.onReleaseRequest((unit, asked) -> {
            if (!lettingGo) {
                lettingGo = true;
                ambassador.at(ambassador.time() + TENURE, () -> letGo(unit));
            }
        });
    }

    private void letGo(Unit.Updater unit) {
        lettingGo = false;
        unit.release();
        if (turns < TURNS) {
            fuel.acquire(unit);
        }
    }

    /** The arguments are the federation and the federate's name. Each line of input is a command. */
    public static void main(String[] args) {
        AtomicBoolean running = new AtomicBoolean(true);
        try (Ambassador ambassador = Ambassador.builder(Convoy.FOM)
                .rti(Ieee1516eRti.find())
                .federation(args[0])
                .name(args[1])
                .onProblem(problem -> System.out.println("problem " + problem))
                .join()) {
            Contender contender = new Contender(ambassador);
            Thread input = new Thread(() -> {
                new BufferedReader(new InputStreamReader(System.in, UTF_8))
                        .lines()
                        .forEach(line -> ambassador.execute(() -> contender.obey(line)));
                running.set(false);
            });
            input.setDaemon(true);
            input.start();
            System.out.println("joined");
            ambassador.run(Pace.REAL_TIME, running::get);
        }
    }

    private void obey(String command) {
        switch (command) {
            case "register" -> fuel.register("U").setFuel(0);
            case "ask" -> fuel.acquire(ambassador.find("U").orElseThrow());
            case "release" ->
                fuel.acquire(ambassador.find("U").orElseThrow(), List.of()).release();
            case "report" ->
                System.out.println("report " + ((Unit) ambassador.find("U").orElseThrow()).getFuel());
            default -> throw new IllegalArgumentException(command);
        }
        System.out.println("done " + command);
    }
}
