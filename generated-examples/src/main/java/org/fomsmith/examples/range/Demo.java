package org.fomsmith.examples.range;

import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Subscription;

/** Runs a shooter and viewers as federates, on the RTI that the system property fomsmith.rti names. */
public final class Demo {
    private static final int RATE = 60;
    private static final int PATROL_STEPS = 60 * RATE;

    private static final Duration PATIENCE = Duration.ofSeconds(30);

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
            BooleanSupplier shown = () -> viewer.hasCaughtUpWith(shooter);
            do {
                stepUntil(shown, shooting, viewing);
            } while (shooter.engage());
            for (int i = 0; i < PATROL_STEPS; i++) {
                shooter.patrol();
                stepUntil(shown, shooting, viewing);
            }
            out.println("Dead reckoning sent " + viewer.motionUpdates() + " of " + PATROL_STEPS + " moves");
            joinLate(shooting);
            out.println("The shooter hangs");
            for (int i = 0; i < 15 * RATE; i++) {
                stepUntil(() -> true, viewing);
            }
        }
    }

    private void joinLate(Ambassador shooting) {
        try (Ambassador late = join("late")) {
            Subscription<Tank> tanks = late.subscribe(Tank.CLASS).require(Tank.MARKING, Tank.ROUNDS);
            tanks.onDiscover(tank ->
                    out.println("The late joiner sees " + tank.getMarking() + " with " + tank.getRounds() + " rounds"));
            stepUntil(() -> tanks.size() > 0, late, shooting);
        }
    }

    private Ambassador join(String name) {
        return settings.get().name(name).wallClock(() -> now).join();
    }

    /** An RTI's delivery takes real time, so the virtual clock stands still until all has arrived. */
    private void stepUntil(BooleanSupplier arrived, Ambassador... federates) {
        long start = System.nanoTime();
        do {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new IllegalStateException(
                        "The RTI has not delivered the shooter's messages within " + PATIENCE.toSeconds() + " s");
            }
            List.of(federates).forEach(Ambassador::tick);
        } while (!arrived.getAsBoolean());
        now = now.plus(Duration.ofSeconds(1).dividedBy(RATE));
    }
}
