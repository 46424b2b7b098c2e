package org.fomsmith.codegen.internal.mapping;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.diagnostic.Suggestion;
import org.fomsmith.parser.internal.model.ClassKind;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.motion.MotionLayout;
import org.fomsmith.parser.internal.motion.Quantity;
import org.fomsmith.parser.internal.path.ValuePath;
import org.fomsmith.parser.internal.prune.ClassPattern;
import org.fomsmith.parser.internal.xml.Element;

/** Resolves the classes of a mapping against both models, and checks that each carries its values whole. */
final class ClassMatcher {
    private final JavaModel natives;
    private final JavaModel fom;
    private final Diagnostics diagnostics;

    ClassMatcher(JavaModel natives, JavaModel fom, Diagnostics diagnostics) {
        this.natives = natives;
        this.fom = fom;
        this.diagnostics = diagnostics;
    }

    List<MappedClass> match(Element root) {
        List<MappedClass> classes = new ArrayList<>();
        for (Element element : root.children()) {
            try {
                classes.add(match(element, classes));
            } catch (FaultException e) {
                diagnostics.add(e.diagnostic());
            }
        }
        if (root.children().isEmpty()) {
            diagnostics.error(Code.BAD_MAPPING, root.location(), "The mapping has no <object> and no <interaction>.");
        }
        return classes;
    }

    private MappedClass match(Element element, List<MappedClass> earlier) throws FaultException {
        FomClass ours = find(natives, element, "native");
        FomClass theirs = find(fom, element, "fom");
        Set<MappedClass.Pair> pairs = new LinkedHashSet<>();
        boolean motion = element.child("motion").isPresent();
        for (MappedClass other : earlier) {
            if (descends(other.nativeClass(), ours)
                    || other.fomClass().qualifiedName().equals(theirs.qualifiedName())) {
                throw misfit(
                        element,
                        other.nativeClass().name() + " is already mapped to "
                                + other.fomClass().name() + ". Map each class once, and before its subclasses.");
            }
            if (descends(ours, other.nativeClass())) {
                if (!descends(theirs, other.fomClass())) {
                    throw misfit(
                            element,
                            ours.name() + " extends " + other.nativeClass().name() + ", so " + theirs.name()
                                    + " must extend " + other.fomClass().name() + ".");
                }
                pairs.addAll(other.pairs());
                motion |= other.motion();
            }
        }
        boolean whole = true;
        for (Element member : element.children("member")) {
            try {
                for (MappedClass.Pair pair :
                        new MemberMatcher(member, natives.forms(), fom.forms()).pairs(ours, theirs)) {
                    if (pairs.stream()
                            .anyMatch(each -> each.nativePath().equals(pair.nativePath())
                                    || each.fomPath().equals(pair.fomPath()))) {
                        throw misfit(member, pair.nativePath() + " or " + pair.fomPath() + " is mapped twice.");
                    }
                    pairs.add(pair);
                }
            } catch (FaultException e) {
                diagnostics.add(e.diagnostic());
                whole = false;
            }
        }
        MappedClass mapped = new MappedClass(ours, theirs, motion, List.copyOf(pairs));
        Set<ValuePath> carried =
                pairs.stream().map(MappedClass.Pair::nativePath).collect(Collectors.toCollection(HashSet::new));
        if (motion) {
            carried.addAll(motionPaths(element, mapped));
        }
        if (whole) {
            checkCoverage(element, ours, carried);
        }
        return mapped;
    }

    private static boolean descends(FomClass descendant, FomClass ancestor) {
        return descendant.lineage().stream()
                .anyMatch(each -> each.qualifiedName().equals(ancestor.qualifiedName()));
    }

    private static FomClass find(JavaModel java, Element element, String side) throws FaultException {
        String name = MemberMatcher.attribute(element, side);
        ClassKind kind = element.name().equals("object") ? ClassKind.OBJECT : ClassKind.INTERACTION;
        List<FomClass> candidates = java.model().classes(kind).stream()
                .filter(each -> each.lineage().size() > 1)
                .toList();
        List<FomClass> found =
                candidates.stream().filter(new ClassPattern(name)::matches).toList();
        if (found.size() != 1) {
            throw misfit(
                    element,
                    found.size() + " " + element.name() + " classes of "
                            + java.names().fom().packageName() + " match \"" + name + "\", and one must."
                            + (found.isEmpty()
                                    ? Suggestion.nearest(
                                            name,
                                            candidates.stream()
                                                    .map(FomClass::name)
                                                    .toList())
                                    : ""));
        }
        return found.get(0);
    }

    /** The native values that the motion carries. The FOM needs a place for each, but for the algorithm and the frozen state. */
    private List<ValuePath> motionPaths(Element element, MappedClass mapped) throws FaultException {
        MotionLayout ours =
                natives.motions().of(mapped.nativeClass()).orElseThrow(() -> noMotion(element, mapped.nativeClass()));
        MotionLayout theirs =
                fom.motions().of(mapped.fomClass()).orElseThrow(() -> noMotion(element, mapped.fomClass()));
        Set<Quantity> lacking = EnumSet.noneOf(Quantity.class);
        ours.quantities().values().forEach(lacking::addAll);
        theirs.quantities().values().forEach(lacking::removeAll);
        lacking.removeIf(quantity -> !quantity.isVector());
        if (!lacking.isEmpty()) {
            throw misfit(
                    element,
                    "The motion of " + mapped.fomClass().name() + " lacks " + lacking
                            + ", so its receivers would not extrapolate as the sender does.");
        }
        for (Map.Entry<Member, Set<Quantity>> attribute : ours.quantities().entrySet()) {
            if (ours.quantities().size() > 1
                    && theirs.quantities().size() > 1
                    && theirs.quantities().values().stream()
                                    .filter(each -> !Collections.disjoint(each, attribute.getValue()))
                                    .count()
                            > 1) {
                throw misfit(
                        element,
                        "The motion in " + attribute.getKey().name() + " is spread over several attributes of "
                                + mapped.fomClass().name() + ". Give each native quantity an attribute of its own.");
            }
        }
        return ours.spatial() != null
                ? leaves(ValuePath.of(ours.spatial(), natives.forms())).toList()
                : ours.slots().stream().map(MotionLayout.Slot::path).toList();
    }

    private void checkCoverage(Element element, FomClass ours, Set<ValuePath> carried) {
        for (Member member : ours.allMembers()) {
            List<ValuePath> all = leaves(ValuePath.of(member, natives.forms())).toList();
            List<ValuePath> missing = all.stream()
                    .filter(leaf -> carried.stream().noneMatch(each -> each.leadsTo(leaf)))
                    .toList();
            if (missing.size() == all.size()) {
                diagnostics.warning(
                        Code.BAD_MAPPING,
                        element.location(),
                        ours.name() + "." + member.name() + " is not mapped, so it is neither sent nor received.");
            } else if (!missing.isEmpty()) {
                diagnostics.error(
                        Code.BAD_MAPPING,
                        element.location(),
                        ours.name() + "." + member.name() + " is mapped only in part. Map " + missing + " too.");
            }
        }
    }

    private Stream<ValuePath> leaves(ValuePath path) {
        List<ValuePath> children = path.children(natives.forms());
        return children.isEmpty() ? Stream.of(path) : children.stream().flatMap(this::leaves);
    }

    private static FaultException noMotion(Element element, FomClass objectClass) {
        return misfit(element, objectClass.name() + " has no motion to map. Name it in " + Setting.MOTIONS + ".");
    }

    private static FaultException misfit(Element element, String message) {
        return new FaultException(Code.BAD_MAPPING, element.location(), message);
    }
}
