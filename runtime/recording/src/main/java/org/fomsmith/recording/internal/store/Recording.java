package org.fomsmith.recording.internal.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.fomsmith.dynamic.internal.classes.FomSettings;
import org.fomsmith.dynamic.internal.classes.LoadedFom;
import org.fomsmith.recording.internal.event.Catalog;
import org.fomsmith.recording.internal.event.EventClass;
import org.fomsmith.recording.internal.event.Origin;

/** A recording that is open for reading. One that is still being written is read as it was when it was opened. */
public final class Recording implements AutoCloseable {
    private record Head(
            String federation,
            String started,
            long length,
            long timeUnit,
            boolean binaryTags,
            boolean finished,
            long events) {}

    private final Database database;
    private final Head head;
    private final Origin origin;
    private final Names names;

    private Recording(Path file, Database database) throws IOException {
        this.database = database;
        if (database.number("PRAGMA application_id") != Database.APPLICATION_ID) {
            throw new IOException(file + " is not a recording.");
        }
        long version = database.number("PRAGMA user_version");
        if (version != Database.VERSION) {
            throw new IOException(file + " is a recording of version " + version + ", and this Fomsmith reads version "
                    + Database.VERSION + ". Use a later Fomsmith.");
        }
        this.head = database
                .query(
                        "SELECT federation, started, length_ns, time_unit_ns, binary_tags, finished, (SELECT max(id) FROM event) FROM recording",
                        row -> new Head(
                                row.getString(1),
                                row.getString(2),
                                row.getLong(3),
                                row.getLong(4),
                                row.getBoolean(5),
                                row.getBoolean(6),
                                row.getLong(7)))
                .stream()
                .findFirst()
                .orElseThrow(() -> database.damaged("its table \"recording\" is empty"));
        FomSettings settings = new FomSettings(List.of(), rules("counts"), rules("members"), rules("motions"), null);
        Catalog catalog = new Catalog(LoadedFom.ofPacked(
                database.query("SELECT xml FROM module ORDER BY id", row -> row.getString(1)), settings));
        this.origin =
                new Origin(catalog, head.federation(), started(), Duration.ofNanos(head.timeUnit()), head.binaryTags());
        this.names = new Names(database, catalog);
    }

    public static Recording open(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException(file + (Files.exists(file) ? " is not a file." : " does not exist."));
        }
        Database database = new Database(file);
        try {
            return new Recording(file, database);
        } catch (IOException e) {
            database.close();
            throw e;
        }
    }

    private Instant started() throws IOException {
        try {
            return Instant.parse(head.started());
        } catch (DateTimeParseException e) {
            throw database.damaged("it has started at " + head.started());
        }
    }

    private List<String> rules(String setting) throws IOException {
        return database.query("SELECT rule FROM rule WHERE setting = ? ORDER BY id", row -> row.getString(1), setting);
    }

    public Origin origin() {
        return origin;
    }

    /** Whether the recorder ended it. If not, it has been killed or has failed, or is still running. */
    public boolean isFinished() {
        return head.finished();
    }

    /** The nanoseconds that it covers. */
    public long length() {
        return head.length();
    }

    /** How many events it has. */
    public long size() {
        return head.events();
    }

    /** The classes that have events. */
    public Collection<EventClass> classes() {
        return names.classes();
    }

    /** Its first and last place in logical time, if any event has a timestamp. */
    public Optional<Span> logicalSpan() throws IOException {
        long last = database.number("SELECT coalesce(max(order_ns), " + LogicalOrder.START + ") FROM event");
        return last == LogicalOrder.START
                ? Optional.empty()
                : Optional.of(new Span(
                        database.number("SELECT min(order_ns) FROM event WHERE order_ns > " + LogicalOrder.START),
                        last));
    }

    /** Some nanoseconds, with both ends. */
    public record Span(long first, long last) {}

    public Cursor inArrivalOrder() {
        return new Cursor(database, names, false, head.events());
    }

    public Cursor inLogicalOrder() {
        return new Cursor(database, names, true, head.events());
    }

    @Override
    public void close() throws IOException {
        database.close();
    }
}
