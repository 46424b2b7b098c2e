package org.fomsmith.runtime.internal.objects;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.model.ClassDescriptor;
import org.fomsmith.runtime.model.HlaClass;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.Member;

/** Notices what goes out without a member that its FOM requires. By default that costs one warning for each class. */
public final class RequiredMembers {
    private final Problems problems;
    private final boolean enforced;
    private final Set<HlaClass<?>> warnedOf = new HashSet<>();

    public RequiredMembers(Problems problems, boolean enforced) {
        this.problems = problems;
        this.enforced = enforced;
    }

    /** Throws if the requirements are enforced, as the user's call is still running. */
    public void check(ClassTable.Entry<InteractionClass<?>> entry, Interaction interaction) {
        String lacking = lacking(entry, entry.type(), interaction::contains);
        if (lacking.isEmpty()) {
            return;
        }
        if (enforced) {
            throw new IllegalArgumentException(
                    "Cannot send a " + entry.type() + " without the required " + lacking + ".");
        }
        warn(entry.type(), "A " + entry.type() + " is sent without the required " + lacking + ".");
    }

    /** For an object whose first update has been sent. */
    public void check(ObjectState object) {
        String lacking = lacking(object.entry(), object.objectClass(), object::contains);
        if (lacking.isEmpty()) {
            return;
        }
        String message = "The " + object.objectClass() + " \"" + object.name() + "\" is sent without the required "
                + lacking + ".";
        if (enforced) {
            problems.note(Problem.Kind.INCOMPLETE_OBJECT, message, null);
        } else {
            warn(object.objectClass(), message);
        }
    }

    /** A member that the running federation lacks cannot be sent, and is reported elsewhere. */
    private <M extends Member<?>> String lacking(ClassTable.Entry<?> entry, HlaClass<M> type, Predicate<M> hasValue) {
        List<M> required = ClassDescriptor.requiredIn(type);
        String names = "";
        for (int i = 0; i < required.size() && !warnedOf.contains(type); i++) {
            M member = required.get(i);
            if (!hasValue.test(member) && entry.defined().get(member.index())) {
                names += (names.isEmpty() ? "" : ", ") + member.name();
            }
        }
        return names;
    }

    private void warn(HlaClass<?> type, String message) {
        warnedOf.add(type);
        LOG.log(
                System.Logger.Level.WARNING,
                message + " Other federates may drop it. This is logged once for the class.");
    }
}
