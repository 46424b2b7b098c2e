package org.fomsmith.parser.internal;

import java.util.List;
import java.util.Set;
import org.fomsmith.parser.internal.prune.Selection;

/**
 * What a user adds to a FOM's own words.
 *
 * @param counts rules of the form {@code Record.Array = Field}, for lengthless arrays that a sibling field counts
 * @param aliases rules of the form {@code Name = Type}
 * @param ownCodecs the data types that the user encodes, so that the FOM need not say how
 */
public record ParserOptions(List<String> counts, List<String> aliases, Selection selection, Set<String> ownCodecs) {
    public static final ParserOptions DEFAULTS = new ParserOptions(List.of(), List.of(), Selection.ALL, Set.of());

    public ParserOptions withCounts(List<String> rules) {
        return new ParserOptions(rules, aliases, selection, ownCodecs);
    }

    public ParserOptions withAliases(List<String> rules) {
        return new ParserOptions(counts, rules, selection, ownCodecs);
    }

    public ParserOptions withSelection(Selection classes) {
        return new ParserOptions(counts, aliases, classes, ownCodecs);
    }

    public ParserOptions withOwnCodecs(Set<String> types) {
        return new ParserOptions(counts, aliases, selection, types);
    }
}
