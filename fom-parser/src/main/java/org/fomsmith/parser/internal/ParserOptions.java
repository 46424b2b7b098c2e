package org.fomsmith.parser.internal;

import java.util.List;

/**
 * What a user adds to a FOM's own words.
 *
 * @param counts rules of the form {@code Record.Array = Field}, for lengthless arrays that a sibling field counts
 */
public record ParserOptions(List<String> counts) {
    public static final ParserOptions DEFAULTS = new ParserOptions(List.of());
}
