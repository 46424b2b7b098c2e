package org.fomsmith.codegen.internal;

import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.ParserOptions;

/**
 * What to generate, and under which package.
 *
 * @param renames rules of the form {@code FomName = JavaName}
 * @param codecs rules of the form {@code Type = com.example.Value}
 */
public record GeneratorOptions(
        String packageName, ParserOptions parser, List<String> renames, List<String> codecs, List<String> motions) {
    /** The defaults, for a package. */
    public static GeneratorOptions of(String packageName) {
        return new GeneratorOptions(packageName, ParserOptions.DEFAULTS, List.of(), List.of(), List.of());
    }

    public GeneratorOptions withParser(ParserOptions options) {
        return new GeneratorOptions(packageName, options, renames, codecs, motions);
    }

    public GeneratorOptions withRenames(List<String> rules) {
        return new GeneratorOptions(packageName, parser, rules, codecs, motions);
    }

    public GeneratorOptions withCodecs(List<String> rules) {
        return new GeneratorOptions(packageName, parser, renames, rules, motions);
    }

    public GeneratorOptions withMotions(List<String> rules) {
        return new GeneratorOptions(packageName, parser, renames, codecs, rules);
    }

    /** With those rules of a library that say what its names and bytes mean, which must hold for an extension too. */
    GeneratorOptions inheriting(GeneratorOptions library) {
        return withCodecs(both(library.codecs, codecs))
                .withParser(parser.withAliases(both(library.parser.aliases(), parser.aliases()))
                        .withCounts(both(library.parser.counts(), parser.counts()))
                        .withMembers(both(library.parser.members(), parser.members())));
    }

    private static List<String> both(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
