package org.fomsmith.cli.internal.values;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

/** A value on the command line, or on standard input in place of a dash. */
final class Input {
    private Input() {}

    static String of(String argument) throws IOException {
        return argument.equals("-") ? new String(System.in.readAllBytes(), UTF_8) : argument;
    }
}
