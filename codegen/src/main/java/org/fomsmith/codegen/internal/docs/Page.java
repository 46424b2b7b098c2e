package org.fomsmith.codegen.internal.docs;

import java.util.List;

/** What the page's template shows. All text is plain; the template engine escapes it. */
public record Page(String title, List<Group> groups) {
    /** A heading in the index. */
    public record Group(String title, List<Entry> entries) {}

    /** A link, or plain text where the anchor is empty. */
    public record Link(String text, String anchor) {}

    /** What a FOM says of something in words. */
    public record Prose(String semantics, List<String> notes) {}

    /** A class, a data type or a module. Its depth indents it in the index. */
    public record Entry(
            Link name,
            int depth,
            String kind,
            Prose prose,
            List<Fact> facts,
            List<Picture> pictures,
            List<Table> tables) {}

    /** A labelled list of links, which is left out while it is empty. */
    public record Fact(String label, List<Link> links) {
        static Fact of(String label, String value) {
            return new Fact(label, value.isEmpty() ? List.of() : List.of(new Link(value, "")));
        }
    }

    /** Members, fields, alternatives or enumerators. The column is the heading of their types or values. */
    public record Table(Link title, String column, List<Row> rows) {}

    /** One of those, whose name links to the row itself. */
    public record Row(Link name, Link value, Prose prose, List<Fact> facts) {}
}
