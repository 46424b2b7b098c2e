package org.fomsmith.modules.status.internal;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a value's tree.
 *
 * @param value null where its parts say it all
 * @param note its units, its place on the Earth, or its fault
 */
record Node(String name, @Nullable String value, @Nullable String note, List<Node> parts) {
    static Node leaf(String name, String value, @Nullable String note) {
        return new Node(name, value, note, List.of());
    }

    /** A line for each leaf, with its path, an equals sign and its value. */
    Stream<String> lines() {
        return parts.isEmpty()
                ? Stream.of(name + "=" + value)
                : parts.stream().flatMap(Node::lines).map(line -> name + "." + line);
    }

    /** The values of all leaves, on one line. */
    String text() {
        return parts.isEmpty()
                ? String.valueOf(value)
                : parts.stream().map(Node::text).collect(Collectors.joining(", ", "[", "]"));
    }
}
