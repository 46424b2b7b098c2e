package org.fomsmith.it.support;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestWatcher;

/** Writes the table of what works on the other RTI to rti-report.md, and prints it, when the run ends. */
final class RtiReport implements TestWatcher {
    private static final class Row {
        private int passed;
        private final List<String> failed = new ArrayList<>();
        private final List<String> skipped = new ArrayList<>();
    }

    /** JUnit closes it at the end of the run. */
    private static final class Table implements AutoCloseable {
        private final Map<String, Row> rows = new TreeMap<>();

        @Override
        public void close() throws IOException {
            StringBuilder text = new StringBuilder("| Feature | Passed | Failed | Skipped |\n|---|---|---|---|\n");
            rows.forEach((feature, row) -> text.append("| %s | %d | %s | %s |\n"
                    .formatted(feature, row.passed, counted(row.failed), counted(row.skipped))));
            System.out.println(text + "\nThis table is in "
                    + Files.writeString(Path.of("rti-report.md"), text).toAbsolutePath());
        }

        private static String counted(List<String> details) {
            return details.isEmpty()
                    ? "0"
                    : details.size() + ": " + details.stream().distinct().collect(joining(", "));
        }
    }

    @Override
    public void testSuccessful(ExtensionContext test) {
        rowOf(test).passed++;
    }

    @Override
    public void testFailed(ExtensionContext test, Throwable cause) {
        rowOf(test).failed.add(test.getRequiredTestMethod().getName());
    }

    @Override
    public void testAborted(ExtensionContext test, Throwable cause) {
        rowOf(test).skipped.add(String.valueOf(cause.getMessage()).replace("Assumption failed: The RTI ", ""));
    }

    private static Row rowOf(ExtensionContext test) {
        if (!OtherRti.isUnderTest()) {
            return new Row();
        }
        String feature =
                test.getRequiredTestMethod().getDeclaringClass().getSimpleName().replaceFirst("(Contract|IT)$", "");
        return test.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(Table.class, unused -> new Table(), Table.class)
                .rows
                .computeIfAbsent(feature, first -> new Row());
    }
}
