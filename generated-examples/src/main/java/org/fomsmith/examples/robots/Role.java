package org.fomsmith.examples.robots;

import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Liveness;
import org.fomsmith.runtime.Pace;
import org.fomsmith.runtime.TimePolicy;

/** The three federates of the exercise. They may start in any order, as threads or as processes. */
public enum Role {
    COMMAND(Duration.ofSeconds(1)),
    ROBOTS(Duration.ofMillis(20)),
    TRAFFIC(Duration.ofMillis(100));

    private static final Duration FEDERATION_STEP = Duration.ofSeconds(1);
    private static final Duration PATIENCE = Duration.ofSeconds(90);
    private static final double END = 60;

    private final Duration dt;

    Role(Duration dt) {
        this.dt = dt;
    }

    /** Joins with the given settings, meets the other two, runs to the end, and gives the model as it is then. An onlooker is shown the Ambassador first. */
    public Model play(AmbassadorBuilder settings, Pace pace, Consumer<Ambassador> onlooker) {
        try (Ambassador ambassador = join(settings)) {
            onlooker.accept(ambassador);
            Model model = attach(ambassador);
            ambassador.awaitPeers(
                    PATIENCE, Stream.of(values()).map(Role::federateName).toArray(String[]::new));
            ambassador.syncPoint("ready").register().achieveAlways().await(PATIENCE);
            model.start();
            ambassador.run(pace, () -> ambassador.time() < END);
            return model;
        }
    }

    /** Joins under this role's name and time policy. */
    public Ambassador join(AmbassadorBuilder settings) {
        return settings.name(federateName())
                // One update for each timestamp: an RTI may deliver two of one time in either order.
                .timePolicy(TimePolicy.lockstep(dt, FEDERATION_STEP, FEDERATION_STEP)
                        .withExchangeInterval(FEDERATION_STEP))
                // Requests for values have no timestamp, so their answers would differ from run to run. A late onlooker
                // is still answered.
                .liveness(Liveness.OFF.withAnswers(true))
                .syncPoints("ready")
                .join();
    }

    /** Makes this role's model, which the Ambassador steps and saves. It is then either started or restored. */
    public Model attach(Ambassador ambassador) {
        Model model = switch (this) {
            case COMMAND -> new Headquarters(ambassador);
            case ROBOTS -> new Robots(ambassador);
            case TRAFFIC -> new Traffic(ambassador);
        };
        ambassador.onStep(model::step);
        ambassador.saves().keep("model", model::write, model::read);
        return model;
    }

    private String federateName() {
        return name().toLowerCase(Locale.ROOT);
    }
}
