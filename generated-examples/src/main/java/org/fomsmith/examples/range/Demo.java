package org.fomsmith.examples.range;

import java.io.PrintStream;
import java.util.function.Supplier;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;

/** Runs the shooter and the viewer as two federates, on the RTI that the system property fomsmith.rti names. */
public final class Demo {
    private Demo() {}

    public static void main(String[] args) {
        run(() -> Ambassador.builder(Dis.FOM).federation("Range"), System.out);
    }

    /** Runs the exercise with federates that start from the given settings. */
    public static void run(Supplier<AmbassadorBuilder> settings, PrintStream out) {
        try (Ambassador viewing = settings.get().name("viewer").join();
                Ambassador shooting = settings.get().name("shooter").join()) {
            new Viewer(viewing, out);
            viewing.tick();
            Shooter shooter = new Shooter(shooting);
            boolean running = true;
            while (running) {
                running = shooter.step();
                shooting.tick();
                viewing.tick();
            }
        }
    }
}
