package org.fomsmith.recording.internal.audit;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.recording.internal.event.Origin;
import org.fomsmith.runtime.motion.DeadReckoning;

/** Takes the events of a federation in the order of their arrival, and says what is wrong. Its memory grows only with the live objects. */
public final class Audit implements Consumer<Event> {
    /**
     * What an audit has found.
     *
     * @param length the nanoseconds that it has watched
     * @param checks those that count
     * @param findings by sender, class and member
     */
    public record Result(String federation, long length, long messages, Set<Check> checks, List<Finding> findings) {}

    private final Origin origin;
    private final Findings findings = new Findings();
    private final ValueChecks values;
    private final StampChecks stamps;
    private final AnswerChecks answers = new AnswerChecks(findings);
    private final RequiredChecks required = new RequiredChecks(findings);
    private final MotionChecks motions;
    private long messages;

    public Audit(Origin origin, DeadReckoning thresholds) {
        this.origin = origin;
        this.values = new ValueChecks(origin.trees(), findings);
        this.stamps = new StampChecks(origin, findings);
        this.motions = new MotionChecks(origin, thresholds, findings);
    }

    @Override
    public void accept(Event event) {
        messages += event.isMessage() ? 1 : 0;
        required.check(event);
        if (event.object() != null) {
            answers.check(event);
        }
        if (event.kind() == Event.Kind.UPDATE || event.kind() == Event.Kind.INTERACTION) {
            values.check(event);
            stamps.check(event);
        }
        if (event.kind() == Event.Kind.UPDATE) {
            motions.check(event);
        } else if (event.kind() == Event.Kind.REMOVE) {
            stamps.forget(event);
            motions.forget(event);
        }
    }

    public long messages() {
        return messages;
    }

    /** Ends the audit at some nanoseconds. */
    public Result finish(long end, Set<Check> checks) {
        answers.finish(end);
        required.finish(end);
        Comparator<Finding> order = Comparator.comparing(
                        (Finding each) -> each.subject().sender(), Comparator.nullsLast(Comparator.naturalOrder()))
                .thenComparing(each -> each.subject().place())
                .thenComparing(each -> each.subject().check());
        return new Result(
                origin.federation(),
                end,
                messages,
                checks,
                findings.all().stream()
                        .filter(each -> checks.contains(each.subject().check()) && values.stands(each))
                        .sorted(order)
                        .toList());
    }
}
