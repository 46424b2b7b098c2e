package org.fomsmith.recording.internal.store;

import java.io.IOException;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.recording.internal.event.Catalog;
import org.fomsmith.recording.internal.event.EventClass;

/** The classes and members that a recording's numbers stand for. */
final class Names {
    private record Named(long id, long classId, String name) {}

    private final Database database;
    private final Map<Long, EventClass> classes = new LinkedHashMap<>();
    private final Map<Long, EventClass.Member> members = new HashMap<>();

    Names(Database database, Catalog catalog) throws IOException {
        this.database = database;
        // Members first: a running recorder may add a class between the two queries.
        List<Named> allMembers = database.query(
                "SELECT id, class_id, name FROM member",
                row -> new Named(row.getLong(1), row.getLong(2), row.getString(3)));
        for (Named type : database.query(
                "SELECT id, name FROM class ORDER BY id", row -> new Named(row.getLong(1), 0, row.getString(2)))) {
            classes.put(
                    type.id(),
                    catalog.find(type.name())
                            .orElseThrow(() -> database.damaged("its FOM lacks the class " + type.name())));
        }
        for (Named member : allMembers) {
            members.put(
                    member.id(),
                    type(member.classId()).members().stream()
                            .filter(each -> each.name().equals(member.name()))
                            .findFirst()
                            .orElseThrow(() -> database.damaged("its FOM lacks the member " + member.name())));
        }
    }

    Collection<EventClass> classes() {
        return Collections.unmodifiableCollection(classes.values());
    }

    EventClass type(long id) throws IOException {
        EventClass type = classes.get(id);
        if (type == null) {
            throw database.damaged("it has no class " + id);
        }
        return type;
    }

    @SuppressWarnings("ReferenceEquality") // Each class has members of its own.
    EventClass.Member member(EventClass type, long id) throws IOException {
        EventClass.Member member = members.get(id);
        if (member == null
                || member.index() >= type.members().size()
                || type.members().get(member.index()) != member) {
            throw database.damaged(type + " has no member " + id);
        }
        return member;
    }
}
