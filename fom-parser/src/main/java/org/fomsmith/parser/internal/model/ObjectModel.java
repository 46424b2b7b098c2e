package org.fomsmith.parser.internal.model;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A linked FOM. Classes are listed parents first.
 *
 * @param timestampTags the messages whose tag the FOM declares to be RPR's timestamp
 */
public record ObjectModel(
        List<FomClass> objectClasses,
        List<FomClass> interactionClasses,
        Types types,
        List<Dimension> dimensions,
        Set<Tag> timestampTags) {
    /** The kinds of message that carry a tag. */
    public enum Tag {
        UPDATE,
        INTERACTION,
        DELETE
    }

    public List<FomClass> classes(ClassKind kind) {
        return kind == ClassKind.OBJECT ? objectClasses : interactionClasses;
    }

    public List<FomClass> allClasses() {
        return Stream.concat(objectClasses.stream(), interactionClasses.stream())
                .toList();
    }
}
