package org.fomsmith.examples.range;

import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;

/** Runs a shooter and viewers as federates, on the RTI that the system property fomsmith.rti names. */
public final class Demo {
    private static final int RATE = 60;
    private static final int PATROL_STEPS = 60 * RATE;

    /** A virtual clock lets a minute and a half pass at once. */
    private Instant now = Instant.EPOCH;

    private final Supplier<AmbassadorBuilder> settings;
    private final PrintStream out;

    private Demo(Supplier<AmbassadorBuilder> settings, PrintStream out) {
        this.settings = settings;
        this.out = out;
    }

    public static void main(String[] args) {
        run(() -> Ambassador.builder(Dis.FOM).federation("Range"), System.out);
    }

    /** Runs the exercise with federates that start from the given settings. */
    public static void run(Supplier<AmbassadorBuilder> settings, PrintStream out) {
        new Demo(settings, out).run();
    }

    private void run() {
        try (Ambassador viewing = join("viewer");
                Ambassador shooting = join("shooter")) {
            Viewer viewer = new Viewer(viewing, out);
            viewing.tick();
            Shooter shooter = new Shooter(shooting);
            step(shooting, viewing);
            while (shooter.engage()) {
                step(shooting, viewing);
            }
            for (int i = 0; i < PATROL_STEPS; i++) {
                shooter.patrol();
                step(shooting, viewing);
            }
            out.println("Dead reckoning sent " + viewer.motionUpdates() + " of " + PATROL_STEPS + " moves");
            joinLate(shooting);
            out.println("The shooter hangs");
            for (int i = 0; i < 15 * RATE; i++) {
                step(viewing);
            }
        }
    }

    private void joinLate(Ambassador shooting) {
        try (Ambassador late = join("late")) {
            late.subscribe(Tank.CLASS)
                    .require(Tank.MARKING, Tank.ROUNDS)
                    .onDiscover(tank -> out.println(
                            "The late joiner sees " + tank.getMarking() + " with " + tank.getRounds() + " rounds"));
            for (int i = 0; i < RATE; i++) {
                step(late, shooting);
            }
        }
    }

    private Ambassador join(String name) {
        return settings.get().name(name).wallClock(() -> now).join();
    }

    private void step(Ambassador... federates) {
        List.of(federates).forEach(Ambassador::tick);
        now = now.plus(Duration.ofSeconds(1).dividedBy(RATE));
    }
}
