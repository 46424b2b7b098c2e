package org.fomsmith.parser.internal.model;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A linked FOM. Classes are listed parents first.
 *
 * @param tags those that the FOM gives a data type
 */
public record ObjectModel(
        List<FomClass> objectClasses,
        List<FomClass> interactionClasses,
        Types types,
        List<Dimension> dimensions,
        Map<Tag.Kind, Tag> tags) {

    public List<FomClass> classes(ClassKind kind) {
        return kind == ClassKind.OBJECT ? objectClasses : interactionClasses;
    }

    public List<FomClass> allClasses() {
        return Stream.concat(objectClasses.stream(), interactionClasses.stream())
                .toList();
    }
}
