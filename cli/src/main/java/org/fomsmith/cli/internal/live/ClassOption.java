package org.fomsmith.cli.internal.live;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that chooses classes. */
final class ClassOption {
    @Option(
            names = "--class",
            paramLabel = "PATTERN",
            description = "Only these classes, with their subclasses. By default all. Repeats.")
    private List<String> patterns = new ArrayList<>();

    List<String> patterns() {
        return patterns;
    }
}
