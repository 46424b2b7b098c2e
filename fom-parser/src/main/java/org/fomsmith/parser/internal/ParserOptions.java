package org.fomsmith.parser.internal;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Set;
import org.fomsmith.parser.internal.prune.Selection;
import org.jspecify.annotations.Nullable;

/**
 * What a user adds to a FOM's own words.
 *
 * @param counts rules of the form {@code Record.Array = Field}, for lengthless arrays that a sibling field counts
 * @param aliases rules of the form {@code Name = Type}
 * @param members rules of the form {@code Class.Member = Type}
 * @param ownCodecs the data types that the user encodes, so that the FOM need not define them
 * @param encoding that of the files, whatever they say themselves
 */
public record ParserOptions(
        List<String> counts,
        List<String> aliases,
        List<String> members,
        Selection selection,
        Set<String> ownCodecs,
        @Nullable Charset encoding) {
    public static final ParserOptions DEFAULTS =
            new ParserOptions(List.of(), List.of(), List.of(), Selection.ALL, Set.of(), null);

    public ParserOptions withCounts(List<String> rules) {
        return new ParserOptions(rules, aliases, members, selection, ownCodecs, encoding);
    }

    public ParserOptions withAliases(List<String> rules) {
        return new ParserOptions(counts, rules, members, selection, ownCodecs, encoding);
    }

    public ParserOptions withMembers(List<String> rules) {
        return new ParserOptions(counts, aliases, rules, selection, ownCodecs, encoding);
    }

    public ParserOptions withSelection(Selection classes) {
        return new ParserOptions(counts, aliases, members, classes, ownCodecs, encoding);
    }

    public ParserOptions withOwnCodecs(Set<String> types) {
        return new ParserOptions(counts, aliases, members, selection, types, encoding);
    }

    public ParserOptions withEncoding(@Nullable Charset charset) {
        return new ParserOptions(counts, aliases, members, selection, ownCodecs, charset);
    }
}
