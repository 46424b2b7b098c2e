package org.fomsmith.codegen.internal.diff;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.ObjectModel;
import org.fomsmith.parser.internal.model.Tag;
import org.jspecify.annotations.Nullable;

/** Lists how the tags of a FOM differ from those of its baseline. Peers read a tag by its type, so each change is one on the wire. */
final class TagComparison {
    private TagComparison() {}

    static List<Change> between(ObjectModel baseline, ObjectModel current) {
        List<Change> changes = new ArrayList<>();
        for (Tag.Kind kind : Tag.Kind.values()) {
            Tag old = baseline.tags().get(kind);
            Tag now = current.tags().get(kind);
            String subject = "The tag of "
                    + switch (kind) {
                        case UPDATE -> "updates";
                        case INTERACTION -> "interactions";
                        case DELETE -> "deletions";
                    };
            for (String reason : reasons(subject, old, now)) {
                changes.add(new Change(
                        Change.Impact.WIRE,
                        requireNonNull(now == null ? old : now).location(),
                        reason + ".",
                        List.of()));
            }
        }
        return changes;
    }

    private static List<String> reasons(String subject, @Nullable Tag old, @Nullable Tag now) {
        if (old == null || now == null || old.timestamp() != now.timestamp() || !isDefined(old) || !isDefined(now)) {
            return inWords(old).equals(inWords(now))
                    ? List.of()
                    : List.of(subject + " was " + inWords(old) + ", and is now " + inWords(now));
        }
        WireComparison wire = new WireComparison(old.types(), now.types());
        List<String> reasons = new ArrayList<>(wire.ofUse(subject, old.type(), now.type()));
        for (DataType part : old.types().all()) {
            now.types()
                    .find(part.name())
                    .ifPresent(successor -> wire.of(part, successor)
                            .forEach(reason ->
                                    reasons.add(subject + " has the type " + part.name() + ", in which " + reason)));
        }
        return reasons;
    }

    private static boolean isDefined(Tag tag) {
        return tag.types().find(tag.type()).isPresent();
    }

    private static String inWords(@Nullable Tag tag) {
        return tag == null
                ? "without a type"
                : tag.type()
                        + switch (tag.timestamp()) {
                            case NONE -> "";
                            case TEXT -> " with RPR 2's timestamp in text";
                            case BINARY -> " with RPR 3's binary timestamp";
                        };
    }
}
