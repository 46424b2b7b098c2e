package org.fomsmith.bench.federation;

import hla.rti1516e.exceptions.RTIexception;
import java.time.Duration;
import org.fomsmith.bench.ground.objects.GroundVehicle;
import org.fomsmith.runtime.Ambassador;

/** The other process of {@link NetworkBenchmark}. It says when it has subscribed, and when it has taken another thousand updates. */
public final class RemoteViewer {
    static final String SIGNAL = "ready for more";

    private static long received;
    private static long confirmed;

    private RemoteViewer() {}

    public static void main(String[] args) throws RTIexception {
        ProcessHandle.current().parent().ifPresent(owner -> {
            var unused = owner.onExit().thenRun(() -> Runtime.getRuntime().halt(1));
        });
        Loopback.connectOverTcp();
        if (args[0].equals("plain")) {
            viewPlainly();
        } else {
            viewThroughProxies();
        }
    }

    private static void viewPlainly() throws RTIexception {
        PlainFederate viewer = new PlainFederate("viewer", false);
        viewer.subscribe();
        System.out.println(SIGNAL);
        while (true) {
            received = viewer.awaitUpdates();
            confirm();
        }
    }

    private static void viewThroughProxies() {
        Ambassador viewer = Loopback.join("viewer");
        // An answer to a request repeats a value, and is no change.
        viewer.subscribe(GroundVehicle.CLASS).onChange((vehicle, changed) -> received++);
        viewer.tick();
        System.out.println(SIGNAL);
        while (true) {
            viewer.await(Duration.ofMinutes(1), "updates", RemoteViewer::hasMoreToConfirm);
            confirm();
        }
    }

    private static boolean hasMoreToConfirm() {
        return received >= confirmed + Convoy.UPDATES_PER_TICK;
    }

    private static void confirm() {
        for (; hasMoreToConfirm(); confirmed += Convoy.UPDATES_PER_TICK) {
            System.out.println(SIGNAL);
        }
    }
}
