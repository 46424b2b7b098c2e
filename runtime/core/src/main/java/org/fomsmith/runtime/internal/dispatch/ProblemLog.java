package org.fomsmith.runtime.internal.dispatch;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import org.fomsmith.runtime.Problem;

/** The problem listener of a federate that sets none. Of each kind it logs the first few problems, and then one now and then. */
public final class ProblemLog implements Consumer<Problem> {
    private static final int BURST = 10;
    private static final Duration INTERVAL = Duration.ofSeconds(10);

    private static final class Allowance {
        double left = BURST;
        long at = System.nanoTime();
        long skipped;
    }

    private final Map<Problem.Kind, Allowance> allowances = new EnumMap<>(Problem.Kind.class);

    @Override
    public void accept(Problem problem) {
        Allowance allowance = allowances.computeIfAbsent(problem.kind(), kind -> new Allowance());
        long now = System.nanoTime();
        allowance.left = Math.min(BURST, allowance.left + (double) (now - allowance.at) / INTERVAL.toNanos());
        allowance.at = now;
        // Each missing member is reported only once, and names something else.
        if (allowance.left < 1 && problem.kind() != Problem.Kind.MISSING_MEMBER) {
            allowance.skipped++;
            return;
        }
        allowance.left--;
        String before = allowance.skipped == 0 ? "" : " (" + allowance.skipped + " more of this kind came before it.)";
        String after = allowance.left < 1 && allowance.skipped == 0 && problem.kind() != Problem.Kind.MISSING_MEMBER
                ? " (Of this kind, one in " + INTERVAL.toSeconds() + " s is logged from now on.)"
                : "";
        allowance.skipped = 0;
        Throwable trace =
                problem.kind() == Problem.Kind.LISTENER_FAILED ? problem.cause().orElse(null) : null;
        LOG.log(System.Logger.Level.WARNING, problem.message() + before + after, trace);
    }
}
