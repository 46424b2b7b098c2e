package org.fomsmith.recording.internal.audit;

import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.runtime.value.Bytes;

/** Counts faults by their subject. It keeps one example of each, and a bounded number of subjects. */
final class Findings {
    private static final int MOST = 5000;
    private static final int SHOWN_BYTES = 48;

    private final Map<Finding.Subject, Finding> found = new LinkedHashMap<>();

    void add(Check check, Event event, String member, String cause, Supplier<String> example) {
        Finding.Subject subject = Finding.Subject.of(check, event, member, cause);
        Finding before = found.get(subject);
        if (before != null) {
            found.put(subject, new Finding(subject, before.count() + 1, before.example()));
        } else if (found.size() < MOST) {
            String where = event.object() == null
                    ? "an interaction"
                    : "\"" + event.instance().name() + "\"";
            found.put(
                    subject,
                    new Finding(
                            subject,
                            1,
                            String.format(Locale.ROOT, "%s at %.3f s: %s", where, event.seconds(), example.get())));
        }
    }

    long countOf(Finding.Subject subject) {
        Finding finding = found.get(subject);
        return finding == null ? 0 : finding.count();
    }

    List<Finding> all() {
        return List.copyOf(found.values());
    }

    static String hex(Bytes bytes) {
        return bytes.size() == 0
                ? "no bytes"
                : HexFormat.of().formatHex(bytes.toArray(), 0, Math.min(bytes.size(), SHOWN_BYTES))
                        + (bytes.size() > SHOWN_BYTES ? "..." : "") + " (" + bytes.size()
                        + (bytes.size() == 1 ? " byte)" : " bytes)");
    }
}
