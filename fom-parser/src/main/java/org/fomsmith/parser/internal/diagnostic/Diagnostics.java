package org.fomsmith.parser.internal.diagnostic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Collects the faults of one run, so that all of them are reported together. */
public final class Diagnostics {
    private static final int SHOWN_ALIKE = 20;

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
        return lines(Diagnostic.Severity.ERROR);
    }

    public List<String> warningLines() {
        return lines(Diagnostic.Severity.WARNING);
    }

    /** One cause can give hundreds of faults alike, so of each kind in each file the first few are given. */
    private List<String> lines(Diagnostic.Severity severity) {
        List<Diagnostic> faults =
                all().stream().filter(each -> each.severity() == severity).toList();
        Map<List<Object>, Long> totals =
                faults.stream().collect(Collectors.groupingBy(Diagnostics::kind, Collectors.counting()));
        Map<List<Object>, Integer> seen = new HashMap<>();
        List<String> lines = new ArrayList<>();
        for (Diagnostic fault : faults) {
            int number = seen.merge(kind(fault), 1, Integer::sum);
            if (number <= SHOWN_ALIKE) {
                lines.add(fault.toString());
            } else if (number == SHOWN_ALIKE + 1) {
                String more = "From here on there are " + (totals.getOrDefault(kind(fault), 0L) - SHOWN_ALIKE)
                        + " more of this kind.";
                lines.add(new Diagnostic(severity, fault.code(), fault.location(), more).toString());
            }
        }
        return lines;
    }

    private static List<Object> kind(Diagnostic fault) {
        return List.of(fault.location().file(), fault.code());
    }

    /** Everything found, by file and line. */
    public List<Diagnostic> all() {
        return found.stream().sorted(Comparator.comparing(Diagnostic::location)).toList();
    }
}
