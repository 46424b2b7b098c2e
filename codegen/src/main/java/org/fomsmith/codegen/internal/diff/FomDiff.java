package org.fomsmith.codegen.internal.diff;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.diff.Change.Impact;
import org.fomsmith.codegen.internal.form.Defaults;
import org.fomsmith.codegen.internal.names.ClassNames;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;

/** Lists how a FOM differs from its baseline, on the wire and in the generated API. */
public final class FomDiff {
    private static final int SHOWN_SIGNATURES = 3;

    private final JavaModel baseline;
    private final JavaModel current;
    private final WireComparison wire;
    /** For each type of the baseline, the members that hold it at any depth. */
    private final Map<String, List<String>> users = new HashMap<>();

    private final List<Change> changes = new ArrayList<>();

    private FomDiff(JavaModel baseline, JavaModel current) {
        this.baseline = baseline;
        this.current = current;
        this.wire = new WireComparison(baseline.model().types(), current.model().types());
        for (FomClass owner : baseline.model().allClasses()) {
            for (Member member : owner.members()) {
                baseline.model()
                        .types()
                        .reachedFrom(List.of(member.type()))
                        .all()
                        .forEach(type -> users.computeIfAbsent(type.name(), name -> new ArrayList<>())
                                .add(label(owner, member)));
            }
        }
    }

    /** The changes, the gravest first. */
    public static List<Change> between(JavaModel baseline, JavaModel current) {
        FomDiff diff = new FomDiff(baseline, current);
        diff.compareClasses();
        diff.compareTypes();
        diff.changes.addAll(TagComparison.between(baseline.model(), current.model()));
        return diff.changes.stream()
                .sorted(Comparator.comparing(Change::impact))
                .toList();
    }

    private void compareClasses() {
        Map<String, FomClass> unmatched = new LinkedHashMap<>();
        current.model().allClasses().forEach(each -> unmatched.put(each.qualifiedName(), each));
        for (FomClass old : baseline.model().allClasses()) {
            FomClass now = unmatched.remove(old.qualifiedName());
            if (now == null) {
                add(
                        Impact.WIRE,
                        old.declaration(),
                        "The class " + old.qualifiedName() + " is gone.",
                        old.members().stream().map(member -> label(old, member)).toList());
            } else {
                compareMembers(old, now);
                compareClassApi(old, now);
            }
        }
        unmatched
                .values()
                .forEach(added -> add(
                        Impact.NONE,
                        added.declaration(),
                        "The class " + added.qualifiedName() + " is new.",
                        List.of()));
    }

    private void compareMembers(FomClass old, FomClass now) {
        for (Member member : old.members()) {
            String label = label(old, member);
            Optional<Member> successor = now.allMembers().stream()
                    .filter(each -> each.name().equals(member.name()))
                    .findFirst();
            if (successor.isEmpty()) {
                add(Impact.WIRE, member.declaration(), "The " + label + " is gone.", List.of(label));
            } else {
                wire.ofUse("The " + label, member.type(), successor.get().type())
                        .forEach(reason ->
                                add(Impact.WIRE, successor.get().declaration(), reason + ".", List.of(label)));
            }
        }
        Set<String> known = old.allMembers().stream().map(Member::name).collect(Collectors.toSet());
        now.members().stream()
                .filter(member -> !known.contains(member.name()))
                .forEach(member ->
                        add(Impact.NONE, member.declaration(), "The " + label(now, member) + " is new.", List.of()));
    }

    /** A member is still there if a superclass has taken it over, so members are compared one by one and not as source. */
    private void compareClassApi(FomClass old, FomClass now) {
        String oldName = baseline.names().tree(old).of(old).simpleName();
        String newName = current.names().tree(now).of(now).simpleName();
        if (!oldName.equals(newName)) {
            add(
                    Impact.API,
                    now.declaration(),
                    "The Java name of " + old.qualifiedName() + " was " + oldName + ", and is now " + newName + ".",
                    List.of());
        }
        if (baseline.motions().of(old).isPresent() && current.motions().of(now).isEmpty()) {
            add(Impact.API, now.declaration(), old.name() + " no longer has motion() and move().", List.of());
        }
        for (Member member : old.members()) {
            String before = signature(baseline, old, member);
            now.allMembers().stream()
                    .filter(each -> each.name().equals(member.name())
                            && !signature(current, now, each).equals(before))
                    .forEach(each -> add(
                            Impact.API,
                            each.declaration(),
                            "The " + label(old, member) + " was " + before + ", and is now "
                                    + signature(current, now, each) + ".",
                            List.of(label(old, member))));
            now.allMembers().stream()
                    .filter(each -> each.name().equals(member.name())
                            && Defaults.exists(old, member, baseline.forms())
                            && !Defaults.exists(now, each, current.forms()))
                    .forEach(each -> add(
                            Impact.API,
                            each.declaration(),
                            "The " + label(old, member) + " no longer has a default, nor "
                                    + baseline.names().tree(old).defaultReader(member) + "().",
                            List.of(label(old, member))));
        }
    }

    private static String signature(JavaModel java, FomClass owner, Member member) {
        ClassNames.MemberName name = java.names().tree(owner).of(member);
        return Snippets.plain(java.forms().memberType(member.type())) + " get" + name.stem() + "() and "
                + name.constant();
    }

    private void compareTypes() {
        for (DataType old : baseline.model().types().all()) {
            Optional<DataType> now = current.model().types().find(old.name());
            Declaration place = now.orElse(old).declaration();
            List<String> reached = users.getOrDefault(old.name(), List.of());
            List<String> reasons = now.map(type -> wire.of(old, type)).orElse(List.of());
            reasons.forEach(
                    reason -> add(Impact.WIRE, place, "In the type " + old.name() + ", " + reason + ".", reached));

            Set<String> before = ApiSurface.of(baseline.sourcesOf(old));
            Set<String> after = now.<Set<String>>map(type -> ApiSurface.of(current.sourcesOf(type)))
                    .orElse(Set.of());
            if (!after.containsAll(before)) {
                add(
                        Impact.API,
                        place,
                        "The type " + old.name() + " no longer gives " + difference(before, after),
                        reached);
            } else if (reasons.isEmpty() && !before.containsAll(after)) {
                add(
                        Impact.NONE,
                        place,
                        "The type " + old.name() + " now also gives " + difference(after, before),
                        List.of());
            }
        }
    }

    private static String difference(Set<String> from, Set<String> without) {
        List<String> left =
                from.stream().filter(line -> !without.contains(line)).toList();
        return left.stream().limit(SHOWN_SIGNATURES).collect(joining("; "))
                + (left.size() > SHOWN_SIGNATURES ? "; and " + (left.size() - SHOWN_SIGNATURES) + " more." : ".");
    }

    private void add(Impact impact, Declaration place, String description, List<String> reached) {
        changes.add(new Change(impact, place.location(), description, reached));
    }

    private static String label(FomClass owner, Member member) {
        return owner.kind().memberWord() + " " + owner.name() + "." + member.name();
    }
}
