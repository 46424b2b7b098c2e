package org.fomsmith.examples.watch;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import org.fomsmith.examples.formation.Formation;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.examples.robots.Role;
import org.fomsmith.examples.space.Space;
import org.fomsmith.modules.status.StatusPage;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Pace;

/** Runs an example slowly enough to watch, with a status page. Its arguments are the port, by default 8080, and then "formation" for that in place of the robots. */
public final class Demo {
    private static final int FORMATION_SPEED = 2;

    private final Queue<StatusPage> pages = new ConcurrentLinkedQueue<>();
    private final int port;

    private Demo(int port) {
        this.port = port;
    }

    public static void main(String[] args) {
        Demo demo = new Demo(args.length > 0 ? Integer.parseInt(args[0]) : 8080);
        try {
            if (args.length > 1 && args[1].equals("formation")) {
                demo.watchFormation();
            } else {
                demo.watchRobots();
            }
        } finally {
            demo.pages.forEach(StatusPage::close);
        }
    }

    private void serve(Ambassador federate) {
        pages.add(StatusPage.serve(federate, port));
        System.out.println("Open " + pages.element().uri());
    }

    /** They take a minute, in real time. */
    private void watchRobots() {
        org.fomsmith.examples.robots.Demo.run(
                        List.of(Role.values()),
                        () -> Ambassador.builder(Jvb.FOM).federation("Robots"),
                        Pace.REAL_TIME,
                        federate -> {
                            if (federate.name().equals("robots")) {
                                serve(federate);
                            }
                        })
                .forEach(model -> System.out.println(model.summary()));
    }

    /** All its federates share a thread, so the sensor's rest holds them all. */
    private void watchFormation() {
        Formation.Outcome outcome =
                Formation.run(5, 1, () -> Ambassador.builder(Space.FOM).federation("Formation"), sensor -> {
                    serve(sensor);
                    sensor.onStep(dt -> LockSupport.parkNanos((long) (dt * 1e9 / FORMATION_SPEED)));
                });
        System.out.println("The craft came to rest in " + outcome.seconds() + " s.");
    }
}
