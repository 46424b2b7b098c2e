package org.fomsmith.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.logging.Formatter;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.fomsmith.dynamic.internal.tree.ToJson;

/** Sets up the streams of the process, so that standard output has the results alone, in UTF-8. */
public final class Console {
    private Console() {}

    /** The result is the exit status. */
    public static int run(String... arguments) {
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        // RTIs log to standard output.
        System.setOut(System.err);
        Stream.of(Logger.getLogger("").getHandlers()).forEach(handler -> handler.setFormatter(new OneLine()));
        int status = RootCommand.commandLine().setOut(out).execute(arguments);
        out.flush();
        return status;
    }

    /** The runtime's messages quote the names that peers have chosen. */
    private static final class OneLine extends Formatter {
        @Override
        public String format(LogRecord entry) {
            return entry.getLevel().getName().toLowerCase(Locale.ROOT) + ": " + ToJson.printable(formatMessage(entry))
                    + System.lineSeparator();
        }
    }
}
