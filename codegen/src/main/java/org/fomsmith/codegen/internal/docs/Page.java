package org.fomsmith.codegen.internal.docs;

import java.util.List;

/** What the page's template shows. All text is plain; the template engine escapes it. */
public record Page(String title, List<String> modules, List<Group> groups) {
    /** A heading in the index. */
    public record Group(String title, List<Entry> entries) {}

    /** A link, or plain text where the anchor is empty. */
    public record Link(String text, String anchor) {}

    /** A class or a data type. Its depth indents it in the index. */
    public record Entry(
            Link name,
            int depth,
            String kind,
            String semantics,
            List<Fact> facts,
            List<Picture> pictures,
            List<Table> tables) {}

    /** A labelled list of links. */
    public record Fact(String label, List<Link> links) {}

    /** Members, fields, alternatives or enumerators, under the given column headings. */
    public record Table(Link title, List<String> columns, List<List<Link>> rows) {}
}
