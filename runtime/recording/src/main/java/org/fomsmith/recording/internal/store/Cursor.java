package org.fomsmith.recording.internal.store;

import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.EventClass;
import org.fomsmith.runtime.value.Bytes;

/** Goes through a recording a page at a time. So memory does not grow with it, and a running recorder is held up only briefly. */
public final class Cursor {
    private static final int PAGE = 500;

    private static final String BY_ARRIVAL =
            "SELECT *, ?1 AS place FROM event WHERE id > ?2 AND id <= ?3 ORDER BY id LIMIT ?4";

    /** In two parts, as SQLite would scan all events of one time for a single condition on both columns. */
    private static final String BY_LOGICAL_TIME = """
            SELECT *, order_ns AS place FROM (
              SELECT * FROM (SELECT * FROM event WHERE order_ns = ?1 AND id > ?2 AND id <= ?3 ORDER BY id LIMIT ?4)
              UNION ALL
              SELECT * FROM (SELECT * FROM event WHERE order_ns > ?1 AND +id <= ?3 ORDER BY order_ns, id LIMIT ?4))
            ORDER BY order_ns, id LIMIT ?4""";

    private static final String ROWS = """
            SELECT e.id, e.place, v.member_id, v.bytes,
              e.kind, e.arrival_ns, e.class_id, e.object_id, o.name, e.sender, e.tag, e.timestamp_ns
            FROM (%s) e LEFT JOIN object o ON o.id = e.object_id LEFT JOIN value v ON v.event_id = e.id
            ORDER BY e.place, e.id, v.member_id""";

    private record Entry(long id, long place, Event event) {}

    private final Database database;
    private final Names names;
    private final boolean isLogical;
    private final String query;
    private final long lastId;
    private final Deque<Entry> page = new ArrayDeque<>();
    private long readId;
    private long readPlace = Long.MIN_VALUE;
    private long taken;

    Cursor(Database database, Names names, boolean isLogical, long lastId) {
        this.database = database;
        this.names = names;
        this.isLogical = isLogical;
        this.query = ROWS.formatted(isLogical ? BY_LOGICAL_TIME : BY_ARRIVAL);
        this.lastId = lastId;
    }

    public boolean hasNext() throws IOException {
        if (page.isEmpty()) {
            database.query(query, this::read, readPlace, readId, lastId, PAGE);
        }
        return !page.isEmpty();
    }

    /** The nanoseconds of the next event, of arrival or of logical time. There must be one. */
    public long time() {
        return isLogical ? page.element().place() : page.element().event().arrival();
    }

    public Event peek() {
        return page.element().event();
    }

    public Event next() {
        taken++;
        return page.remove().event();
    }

    /** The share of the events that has been taken, from 0 to 1. */
    public double progress() {
        return lastId == 0 ? 1 : (double) taken / lastId;
    }

    /** An event has one row for each of its values. */
    private Entry read(ResultSet row) throws SQLException, IOException {
        if (page.isEmpty() || row.getLong(1) != readId) {
            readId = row.getLong(1);
            readPlace = row.getLong(2);
            page.add(new Entry(readId, readPlace, event(row)));
        }
        Event event = page.getLast().event();
        if (row.getObject(3) != null) {
            event.values().add(new Event.Datum(names.member(event.type(), row.getLong(3)), bytes(row, 4)));
        }
        return page.getLast();
    }

    private Event event(ResultSet row) throws SQLException, IOException {
        String word = row.getString(5);
        EventClass type = names.type(row.getLong(7));
        String name = row.getString(9);
        Event.Kind kind = Stream.of(Event.Kind.values())
                .filter(each -> each.word().equals(word)
                        && (each != Event.Kind.INTERACTION) == type.isObjectClass()
                        && type.isObjectClass() == (name != null))
                .findFirst()
                .orElseThrow(() -> database.damaged("the event " + readId + " is of the kind " + word
                        + ", which does not fit its class and object"));
        return new Event(
                kind,
                row.getLong(6),
                type,
                name == null ? null : new Event.Instance(row.getLong(8), name),
                row.getString(10),
                bytes(row, 11),
                row.getObject(12) == null ? OptionalLong.empty() : OptionalLong.of(row.getLong(12)),
                new ArrayList<>());
    }

    private static Bytes bytes(ResultSet row, int column) throws SQLException {
        byte[] bytes = row.getBytes(column);
        return bytes == null ? Bytes.EMPTY : Bytes.copyOf(bytes);
    }
}
