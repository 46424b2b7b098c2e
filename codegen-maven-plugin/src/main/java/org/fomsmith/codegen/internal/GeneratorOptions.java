package org.fomsmith.codegen.internal;

import org.fomsmith.parser.internal.ParserOptions;

/** What to generate, and under which package. */
public record GeneratorOptions(String packageName, ParserOptions parser) {
    /** The defaults, for a package. */
    public static GeneratorOptions of(String packageName) {
        return new GeneratorOptions(packageName, ParserOptions.DEFAULTS);
    }
}
