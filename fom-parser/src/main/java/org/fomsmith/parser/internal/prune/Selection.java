package org.fomsmith.parser.internal.prune;

import java.util.List;

/**
 * Which classes to generate.
 *
 * @param includes patterns of classes to keep with their superclasses; with none, all are kept
 * @param excludes patterns of classes to leave out with their subclasses
 * @param management whether to keep all of the RTI's management classes, and not only those that an include names
 */
public record Selection(List<String> includes, List<String> excludes, boolean management) {
    public static final Selection ALL = new Selection(List.of(), List.of(), false);
}
