package org.fomsmith.recording.internal.audit;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.fomsmith.dynamic.internal.tree.LikelyCause;
import org.fomsmith.dynamic.internal.tree.Mistake;
import org.fomsmith.dynamic.internal.tree.Oddities;
import org.fomsmith.dynamic.internal.tree.Trees;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.runtime.codec.DecodeException;

/** Checks the bytes of each value. */
final class ValueChecks {
    /** By chance, a few extreme numbers are ordinary in the other byte order. From a wrong encoder nearly all are. */
    private static final double LEAST_SWAPPED_SHARE = 0.8;

    private final Trees trees;
    private final Findings findings;

    /** Extreme numbers that the byte order does not explain. */
    private final Findings unexplained = new Findings();

    ValueChecks(Trees trees, Findings findings) {
        this.trees = trees;
        this.findings = findings;
    }

    void check(Event event) {
        event.values().forEach(value -> check(event, value));
    }

    private void check(Event event, Event.Datum value) {
        DataType type = value.member().type();
        byte[] bytes = value.bytes().toArray();
        try {
            List<Oddities.Oddity> oddities = Oddities.in(trees, type, bytes);
            for (Oddities.Kind kind : Oddities.Kind.values()) {
                typical(oddities.stream().filter(each -> each.kind() == kind).toList())
                        .ifPresent(oddity -> report(event, value, oddity));
            }
        } catch (DecodeException e) {
            String cause =
                    LikelyCause.of(trees, type, bytes).map(Mistake::toString).orElse("");
            findings.add(
                    Check.UNDECODABLE,
                    event,
                    value.member().name(),
                    cause,
                    () -> Findings.hex(value.bytes()) + ". " + e.getMessage());
        }
    }

    /** A value counts once, as what most of its odd fields are: explained by the byte order, or not. */
    private static Optional<Oddities.Oddity> typical(List<Oddities.Oddity> oddities) {
        boolean isSwapped =
                2 * oddities.stream().filter(each -> each.swapped() != null).count() >= oddities.size();
        return oddities.stream()
                .filter(each -> (each.swapped() != null) == isSwapped)
                .findFirst();
    }

    private void report(Event event, Event.Datum value, Oddities.Oddity oddity) {
        String member = value.member().name();
        Supplier<String> example = () -> (oddity.path().isEmpty() ? member : oddity.path()) + " is " + oddity.value()
                + (oddity.swapped() == null ? "" : ", and would be " + oddity.swapped() + " in the other byte order")
                + ", in " + Findings.hex(value.bytes());
        if (oddity.kind() == Oddities.Kind.UNLISTED_ENUMERATOR) {
            findings.add(
                    Check.UNLISTED_ENUMERATOR,
                    event,
                    member,
                    oddity.swapped() == null ? "" : Mistake.BYTE_ORDER.toString(),
                    example);
        } else {
            (oddity.swapped() == null ? unexplained : findings).add(Check.BYTE_ORDER, event, member, "", example);
        }
    }

    /** Whether a finding is more than chance. */
    boolean stands(Finding finding) {
        return finding.count() >= LEAST_SWAPPED_SHARE * (finding.count() + unexplained.countOf(finding.subject()));
    }
}
