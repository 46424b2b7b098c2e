package org.fomsmith.cli;

import org.fomsmith.cli.internal.Console;

/**
 * Runs the command {@code fomsmith}, for its start scripts and for build tools.
 *
 * @since 1.1
 */
public final class Main {
    private Main() {}

    /** Runs a command, and exits with its status. */
    public static void main(String[] arguments) {
        System.exit(Console.run(arguments));
    }
}
