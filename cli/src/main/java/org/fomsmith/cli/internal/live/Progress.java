package org.fomsmith.cli.internal.live;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.function.Supplier;
import picocli.CommandLine.Model.CommandSpec;

/** Tells of a long job every few seconds. A short one says nothing. */
final class Progress {
    private static final long PAUSE = Duration.ofSeconds(2).toNanos();

    private final PrintWriter err;
    private final long pause;
    private long toldAt = System.nanoTime();

    Progress(CommandSpec command) {
        this(command, PAUSE);
    }

    Progress(CommandSpec command, long pause) {
        this.err = command.commandLine().getErr();
        this.pause = pause;
    }

    /** The share is from 0 to 1. */
    void tell(String doing, double share) {
        tell(() -> doing + ": " + (int) (100 * share) + "%");
    }

    void tell(Supplier<String> line) {
        if (System.nanoTime() - toldAt >= pause) {
            toldAt = System.nanoTime();
            err.println(line.get());
        }
    }
}
