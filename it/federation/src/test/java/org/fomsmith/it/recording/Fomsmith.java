package org.fomsmith.it.recording;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.cli.internal.RootCommand;

/** The result of the command, run inside this JVM. */
public record Fomsmith(int status, String out, String err) {
    public static Fomsmith run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = RootCommand.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Fomsmith(status, out.toString(), err.toString());
    }

    List<JsonObject> jsonLines() {
        assertThat(status).as(err).isZero();
        return out.lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }
}
