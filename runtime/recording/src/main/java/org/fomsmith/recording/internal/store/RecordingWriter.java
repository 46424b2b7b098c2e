package org.fomsmith.recording.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fomsmith.dynamic.internal.classes.LoadedFom;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.EventClass;
import org.fomsmith.recording.internal.event.Origin;

/** Writes a new recording. Each commit adds whole events, or nothing. */
public final class RecordingWriter implements AutoCloseable {
    private final Database database;
    private final Inserter eventRows;
    private final Inserter valueRows;
    private final LogicalOrder order = new LogicalOrder();

    /** The id of a class, and that of its first member. */
    private record Ids(long type, long firstMember) {}

    private final Map<EventClass, Ids> classes = new HashMap<>();

    /** The first event of each object that has had no timestamp yet. */
    private final Map<Long, Long> discoveries = new HashMap<>();

    private long members;
    private long events;

    private RecordingWriter(Database database) {
        this.database = database;
        this.eventRows = new Inserter(database, "event", 9);
        this.valueRows = new Inserter(database, "value", 3);
    }

    /** Refuses a file that {@link #create} would refuse, so that nobody joins in vain. */
    public static void checkNew(Path file) throws IOException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new IOException(file + " exists. A recording is never overwritten: name another file, or delete it.");
        }
        if (!Files.isDirectory(Objects.requireNonNull(file.toAbsolutePath().getParent()))) {
            throw new IOException(file + " cannot be made, as its folder does not exist.");
        }
    }

    public static RecordingWriter create(Path file, Origin origin) throws IOException {
        Files.createFile(file);
        try (Database database = new Database(file)) {
            describe(database, origin);
        } catch (IOException e) {
            Files.delete(file);
            throw e;
        }
        return new RecordingWriter(new Database(file));
    }

    private static void describe(Database database, Origin origin) throws IOException {
        database.begin();
        database.execute("PRAGMA application_id = " + Database.APPLICATION_ID);
        database.execute("PRAGMA user_version = " + Database.VERSION);
        try (InputStream schema = Objects.requireNonNull(RecordingWriter.class.getResourceAsStream("schema.sql"))) {
            for (String statement :
                    new String(schema.readAllBytes(), UTF_8).strip().split(";(?!$)", -1)) {
                database.execute(statement);
            }
        }
        database.execute(
                "INSERT INTO recording VALUES (?, ?, 0, ?, ?, 0)",
                origin.federation(),
                origin.start().toString(),
                origin.timeUnit().toNanos(),
                origin.carriesBinaryTags());
        LoadedFom fom = origin.catalog().fom();
        for (Map.Entry<String, String> module : fom.modules().entrySet()) {
            database.execute("INSERT INTO module (name, xml) VALUES (?, ?)", module.getKey(), module.getValue());
        }
        addRules(database, "counts", fom.settings().counts());
        addRules(database, "members", fom.settings().members());
        addRules(database, "motions", fom.settings().motions());
        database.commit();
    }

    private static void addRules(Database database, String setting, List<String> rules) throws IOException {
        for (String rule : rules) {
            database.execute("INSERT INTO rule (setting, rule) VALUES (?, ?)", setting, rule);
        }
    }

    /**
     * Adds events, and notes how many nanoseconds the recording now covers. After a failure it must only be closed.
     *
     * @param isLast whether the recording ends here as planned
     */
    public void commit(List<Event> batch, long length, boolean isLast) throws IOException {
        database.begin();
        for (Event event : batch) {
            add(event);
        }
        eventRows.flush();
        valueRows.flush();
        database.execute("UPDATE recording SET length_ns = ?, finished = ?", length, isLast);
        database.commit();
    }

    private void add(Event event) throws IOException {
        Ids ids = idsOf(event.type());
        events++;
        if (event.object() != null) {
            noteObject(event);
        }
        eventRows.add(
                events,
                event.kind().word(),
                event.arrival(),
                ids.type(),
                event.object() == null ? null : event.instance().id(),
                event.sender(),
                event.tag().toArray(),
                event.timestamp().isPresent() ? event.timestamp().getAsLong() : null,
                order.place(event));
        for (Event.Datum value : event.values()) {
            valueRows.add(
                    events,
                    ids.firstMember() + value.member().index(),
                    value.bytes().toArray());
        }
    }

    /** An object's first timestamp shows where in logical time its discovery belongs. */
    private void noteObject(Event event) throws IOException {
        long id = event.instance().id();
        if (event.kind() == Event.Kind.DISCOVER) {
            database.execute(
                    "INSERT INTO object VALUES (?, ?)", id, event.instance().name());
            discoveries.put(id, events);
        } else if (event.timestamp().isPresent() || event.kind() == Event.Kind.REMOVE) {
            Long discovery = discoveries.remove(id);
            if (discovery != null && order.overtakes(event)) {
                eventRows.flush();
                database.execute(
                        "UPDATE event SET order_ns = min(order_ns, ?) WHERE id >= ? AND object_id = ?",
                        event.timestamp().getAsLong(),
                        discovery,
                        id);
            }
        }
    }

    private Ids idsOf(EventClass type) throws IOException {
        Ids ids = classes.get(type);
        if (ids == null) {
            ids = new Ids(classes.size() + 1L, members + 1);
            classes.put(type, ids);
            database.execute("INSERT INTO class VALUES (?, ?)", ids.type(), type.name());
            for (EventClass.Member member : type.members()) {
                database.execute("INSERT INTO member VALUES (?, ?, ?)", ++members, ids.type(), member.name());
            }
        }
        return ids;
    }

    @Override
    public void close() throws IOException {
        database.close();
    }
}
