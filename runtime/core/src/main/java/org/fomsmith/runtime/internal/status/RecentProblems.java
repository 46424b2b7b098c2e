package org.fomsmith.runtime.internal.status;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.fomsmith.runtime.Problem;
import org.jspecify.annotations.Nullable;

/** The latest problems of a federate. A repeat is counted, so that it pushes no other out. */
public final class RecentProblems {
    private static final int MOST = 20;

    private final Supplier<Instant> utc;
    private final DoubleSupplier time;
    private final Map<String, Status.Trouble> bySubject = new LinkedHashMap<>();
    private long decodeErrors;

    public RecentProblems(Supplier<Instant> utc, DoubleSupplier time) {
        this.utc = utc;
        this.time = time;
    }

    /** Problems of one subject are repeats of each other. */
    public void note(String subject, Problem.Kind kind, String message, @Nullable String sender) {
        decodeErrors += kind == Problem.Kind.UNDECODABLE_VALUE ? 1 : 0;
        Instant now = utc.get();
        Status.Trouble before = bySubject.remove(subject);
        bySubject.put(
                subject,
                new Status.Trouble(
                        kind,
                        message,
                        sender,
                        before == null ? 1 : before.count() + 1,
                        before == null ? now : before.first(),
                        now,
                        time.getAsDouble()));
        if (bySubject.size() > MOST) {
            bySubject.remove(bySubject.keySet().iterator().next());
        }
    }

    public long decodeErrors() {
        return decodeErrors;
    }

    /** The newest comes first. */
    public List<Status.Trouble> latest() {
        List<Status.Trouble> latest = new ArrayList<>(bySubject.values());
        Collections.reverse(latest);
        return latest;
    }
}
