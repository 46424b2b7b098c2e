package org.fomsmith.bench.soak;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.fomsmith.bench.ground.Ground;
import org.fomsmith.bench.ground.interactions.Report;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.rti.ieee1516e.Ieee1516eRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.rti.RtiBackend;

/** Runs into one of the bounds that the soak does not, under a small heap, and prints what the federate is told. */
public final class Overflow {
    private Overflow() {}

    public static void main(String[] args) {
        RtiBackend rti = args[0].equals("portico") ? Ieee1516eRti.find() : EmbeddedRti.create();
        Duration second = Duration.ofSeconds(1);
        List<Problem> problems = new ArrayList<>();
        Supplier<AmbassadorBuilder> settings = () ->
                Ambassador.builder(Ground.FOM).rti(rti).federation("Overflow").onProblem(problems::add);
        boolean heldClock = args[0].equals("held");
        try (Ambassador sender = settings.get()
                        .timePolicy(heldClock ? TimePolicy.lockstep(second, second, second) : TimePolicy.wallClock())
                        .join();
                Ambassador receiver = settings.get()
                        .timePolicy(heldClock ? TimePolicy.tracking(second, second) : TimePolicy.wallClock())
                        .join()) {
            long[] received = {0};
            receiver.subscribe(Report.CLASS, report -> received[0]++);
            receiver.at(500, () -> System.out.println("A task ran early"));
            InteractionPublication<Report> reports = sender.publish(Report.CLASS);
            for (int i = 0; i < 500_000; i++) {
                reports.sendAt(
                        heldClock ? 1000 : 0, Report.builder().setSerial(i).build());
                if (heldClock) {
                    receiver.tick();
                }
            }
            receiver.tick();
            problems.forEach(problem -> System.out.println(problem.kind() + ": " + problem.message()));
            System.out.println(received[0] + " received");
        }
    }
}
