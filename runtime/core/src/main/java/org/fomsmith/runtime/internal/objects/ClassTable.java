package org.fomsmith.runtime.internal.objects;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.internal.dispatch.Problems;
import org.fomsmith.runtime.internal.membership.Federation;
import org.fomsmith.runtime.internal.model.ClassDescriptor;
import org.fomsmith.runtime.internal.status.Meter;
import org.fomsmith.runtime.internal.store.SaveException;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.model.HlaClass;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/**
 * The classes of one kind that this federate has declared, each with its number at the port. Handles are resolved once,
 * when a class is first declared.
 */
public final class ClassTable<C extends HlaClass<?>> {
    private static final String ROOT_ADVICE = " Some RTIs drop the members of a root class. On those, use a subclass,"
            + " and let a Fomsmith federate with this FOM create the federation.";

    /** A class that the running federation has, and those of its members that it has too. */
    public record Entry<C>(C type, int number, BitSet defined, Meter meter) {}

    /** The port's look-up of a class of this kind. */
    public interface Resolver {
        @Nullable
        BitSet resolve(int number, String name, List<String> members);
    }

    private final Federation federation;
    private final Problems problems;
    private final Resolver resolver;
    private final List<Entry<C>> entries = new ArrayList<>();
    private final Map<String, Entry<C>> byName = new HashMap<>();
    private final Set<Member<?>> reportedMissing = new HashSet<>();

    public ClassTable(Federation federation, Problems problems, Resolver resolver) {
        this.federation = federation;
        this.problems = problems;
        this.resolver = resolver;
    }

    public Entry<C> get(int number) {
        return entries.get(number);
    }

    public List<Entry<C>> all() {
        return entries;
    }

    public Entry<C> require(C type) {
        return find(type)
                .orElseThrow(() -> new RtiException("The federation \""
                        + federation.membership().federation()
                        + "\" has no class " + type.name() + ". "
                        + federation.rti().unmapped().adviceOnLackingClass() + ", or use"
                        + " subscribeIfDefined() for a class that this federate can do without."));
    }

    /** As {@link #require}, for a class that is used with all its members. Each that the federation lacks is reported once. */
    public Entry<C> requireWhole(C type) {
        Entry<C> entry = require(type);
        select(entry, List.of());
        return entry;
    }

    /** Empty where the running federation lacks the class. */
    public Optional<Entry<C>> find(C type) {
        federation.checkJoined();
        Entry<C> entry = byName.get(type.name());
        if (entry == null) {
            List<String> members =
                    type.members().stream().<String>map(Member::name).toList();
            BitSet defined = resolver.resolve(entries.size(), type.name(), members);
            if (defined == null) {
                return Optional.empty();
            }
            entry = new Entry<>(type, entries.size(), defined, new Meter());
            entries.add(entry);
            byName.put(type.name(), entry);
        } else if (!entry.type().equals(type)) {
            throw new IllegalArgumentException(type.name() + " is already in use from another generated package."
                    + " One Ambassador takes each class from one package.");
        }
        return Optional.of(entry);
    }

    /** Refuses to subscribe to two classes of which one descends from the other in the FOM, but not in Java. */
    public void checkRelated(C type, Predicate<C> isSubscribed) {
        for (Entry<C> entry : entries) {
            boolean isLower = type.name().length() > entry.type().name().length();
            C lower = isLower ? type : entry.type();
            C upper = isLower ? entry.type() : type;
            if (lower.name().startsWith(upper.name() + ".") && !lower.isA(upper) && isSubscribed.test(entry.type())) {
                throw new IllegalArgumentException(lower.name() + " and its superclass " + upper
                        + " come from two generated packages, so a subscription to " + upper + " would not see any "
                        + lower
                        + ". Take both from one package, or have one package extend the other as a library.");
            }
        }
    }

    /** The chosen members, or all if none is chosen, less those that the federation lacks. Each of those is reported once. */
    public BitSet select(Entry<C> entry, List<? extends Member<?>> chosen) {
        BitSet selected = new BitSet();
        List<? extends Member<?>> members = chosen.isEmpty() ? entry.type().members() : chosen;
        for (Member<?> member : members) {
            int index = ClassDescriptor.indexIn(entry.type(), member);
            if (entry.defined().get(index)) {
                selected.set(index);
            } else if (reportedMissing.add(member)) {
                problems.report(Problem.Kind.MISSING_MEMBER, lacks(member) + " It reads as absent.", null);
            }
        }
        return selected;
    }

    /** Refuses a member that the federation lacks. */
    public void checkDefined(Entry<C> entry, Member<?> member) {
        if (!entry.defined().get(ClassDescriptor.indexIn(entry.type(), member))) {
            throw new IllegalStateException(lacks(member) + " It cannot be sent or required.");
        }
    }

    private String lacks(Member<?> member) {
        boolean isOfRoot = member.toString().matches("HLA(object|interaction)Root\\..*");
        return "The federation \"" + federation.membership().federation() + "\" has no " + member + "."
                + (isOfRoot ? ROOT_ADVICE : "");
    }

    public void save(SaveOutput out) {
        out.writeAll(entries, entry -> {
            out.writeString(entry.type().name());
            out.writeAll(membersOf(entry), out::writeString);
        });
    }

    /** The present number of each saved class. All must have been declared, with the same members. */
    public List<Integer> match(SaveInput in) {
        return in.readAll(() -> {
            String name = in.readString();
            Entry<C> entry = byName.get(name);
            if (entry == null) {
                throw new SaveException(
                        "it has the class " + name + ". Publish or subscribe to that before the restore");
            }
            if (!in.<String>readAll(in::readString).equals(membersOf(entry))) {
                throw new SaveException("it was made with another FOM, in which " + name + " has other members");
            }
            return entry.number();
        });
    }

    private List<String> membersOf(Entry<C> entry) {
        return entry.type().members().stream()
                .map(member -> member.name() + " " + member.codec())
                .toList();
    }
}
