package org.fomsmith.parser.internal.diagnostic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects the faults of one run, so that all of them are reported together. */
public final class Diagnostics {
    private static final int WARNINGS_ALIKE = 20;

    private final Set<Diagnostic> found = new LinkedHashSet<>();

    private final Set<Code> ignored = EnumSet.noneOf(Code.class);

    /** A collector that drops faults of one kind. */
    public static Diagnostics ignoring(Code code) {
        Diagnostics diagnostics = new Diagnostics();
        diagnostics.ignored.add(code);
        return diagnostics;
    }

    public void add(Diagnostic diagnostic) {
        if (!ignored.contains(diagnostic.code())) {
            found.add(diagnostic);
        }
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

    public List<String> errorLines() {
        return all().stream()
                .filter(Diagnostic::isError)
                .map(Diagnostic::toString)
                .toList();
    }

    /** The warnings as lines. A file without data types has hundreds alike, so of each kind in each file the first few are given. */
    public List<String> warningLines() {
        Map<List<Object>, List<Diagnostic>> groups = new LinkedHashMap<>();
        all().stream()
                .filter(each -> !each.isError())
                .forEach(each -> groups.computeIfAbsent(
                                List.of(each.location().file(), each.code()), key -> new ArrayList<>())
                        .add(each));
        List<String> lines = new ArrayList<>();
        for (List<Diagnostic> group : groups.values()) {
            group.stream().limit(WARNINGS_ALIKE).forEach(each -> lines.add(each.toString()));
            if (group.size() > WARNINGS_ALIKE) {
                Diagnostic next = group.get(WARNINGS_ALIKE);
                lines.add(Diagnostic.warning(
                                next.code(),
                                next.location(),
                                "From here on the file has " + (group.size() - WARNINGS_ALIKE) + " more of this kind.")
                        .toString());
            }
        }
        return lines;
    }

    /** Everything found, by file and line. */
    public List<Diagnostic> all() {
        return found.stream().sorted(Comparator.comparing(Diagnostic::location)).toList();
    }
}
