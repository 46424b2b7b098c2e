package org.fomsmith.parser.internal.diagnostic;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects the faults of one run, so that all of them are reported together. */
public final class Diagnostics {
    private final Set<Diagnostic> found = new LinkedHashSet<>();

    public void add(Diagnostic diagnostic) {
        found.add(diagnostic);
    }

    public void error(Code code, Location location, String message) {
        add(Diagnostic.error(code, location, message));
    }

    public void warning(Code code, Location location, String message) {
        add(Diagnostic.warning(code, location, message));
    }

    public boolean hasErrors() {
        return found.stream().anyMatch(Diagnostic::isError);
    }

    /** Everything found, by file and line. */
    public List<Diagnostic> all() {
        return found.stream().sorted(Comparator.comparing(Diagnostic::location)).toList();
    }
}
