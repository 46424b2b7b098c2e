package org.fomsmith.recording.internal.audit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.fomsmith.dynamic.internal.tree.ToJson;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.xml.Element;
import org.fomsmith.parser.internal.xml.XmlWriter;

/** Writes the result of an audit for people, and as JUnit XML. A peer's text stays text in both. */
public final class Reports {
    private static final String UNNAMED = "a sender that the RTI does not name";
    private static final Location NOWHERE = Location.whole("");

    private Reports() {}

    public static List<String> lines(Audit.Result result) {
        List<String> lines = new ArrayList<>();
        String heading = "";
        for (Finding finding : result.findings()) {
            Finding.Subject subject = finding.subject();
            if (!heading.equals(senderOf(subject))) {
                heading = senderOf(subject);
                lines.add("From " + heading + ":");
            }
            lines.add("  " + subject.place() + ": " + summary(finding) + " [" + subject.check() + "]");
            details(finding).forEach(line -> lines.add("    " + line));
        }
        if (heading.equals(UNNAMED)) {
            lines.add("The RTI names senders where the federation's FOM has the switch conveyProducingFederate on.");
        }
        lines.add(String.format(
                Locale.ROOT,
                "%s in %s over %.1f s.",
                result.findings().isEmpty()
                        ? "No findings"
                        : counted(result.findings().size(), "finding"),
                counted(result.messages(), "message"),
                result.length() / 1e9));
        return lines.stream().map(ToJson::printable).toList();
    }

    /** Each finding is a test that has failed, and each check without one is a test that has passed, unless there was nothing to check. */
    public static String junit(Audit.Result result) {
        List<Element> tests = new ArrayList<>();
        for (Check check : result.checks()) {
            List<Finding> failed = result.findings().stream()
                    .filter(each -> each.subject().check() == check)
                    .toList();
            failed.forEach(each -> tests.add(test(each)));
            if (failed.isEmpty()) {
                tests.add(element(
                        "testcase",
                        "",
                        result.messages() > 0
                                ? List.of()
                                : List.of(element("skipped", "", List.of(), "message", "No message was seen")),
                        "classname",
                        "audit." + check,
                        "name",
                        "all senders"));
            }
        }
        return XmlWriter.write(element(
                "testsuite",
                "",
                tests,
                "name",
                "Audit of " + result.federation(),
                "tests",
                String.valueOf(tests.size()),
                "failures",
                String.valueOf(result.findings().size()),
                "errors",
                "0",
                "time",
                String.format(Locale.ROOT, "%.3f", result.length() / 1e9)));
    }

    private static Element test(Finding finding) {
        Finding.Subject subject = finding.subject();
        Element failure = element(
                "failure",
                details(finding).stream().map(ToJson::printable).collect(Collectors.joining("\n")),
                List.of(),
                "type",
                subject.check().toString(),
                "message",
                summary(finding));
        return element(
                "testcase",
                "",
                List.of(failure),
                "classname",
                "audit." + subject.check(),
                "name",
                subject.place() + " from " + senderOf(subject)
                        + (subject.cause().isEmpty() ? "" : " (" + subject.cause() + ")"));
    }

    private static Element element(String name, String text, List<Element> children, String... namesAndValues) {
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            attributes.put(namesAndValues[i], ToJson.printable(namesAndValues[i + 1]));
        }
        return new Element(name, attributes, text, children, NOWHERE);
    }

    private static String senderOf(Finding.Subject subject) {
        return subject.sender() == null ? UNNAMED : "\"" + subject.sender() + "\"";
    }

    private static String summary(Finding finding) {
        return finding.subject().check().fault() + ", " + (finding.count() == 1 ? "once" : finding.count() + " times");
    }

    private static List<String> details(Finding finding) {
        Finding.Subject subject = finding.subject();
        boolean isGuess = subject.check() == Check.UNDECODABLE || subject.check() == Check.UNLISTED_ENUMERATOR;
        String example = "Example: " + finding.example();
        return subject.cause().isEmpty()
                ? List.of(example)
                : List.of((isGuess ? "Likely cause: " : "Fault: ") + subject.cause(), example);
    }

    private static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
