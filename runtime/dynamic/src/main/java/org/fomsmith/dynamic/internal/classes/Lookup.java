package org.fomsmith.dynamic.internal.classes;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Suggestion;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.model.Types;

/** Finds classes, members and types by the names that a user writes. A name that fits none or several is an IllegalArgumentException. */
public final class Lookup {
    /** A member, and the class that it was named through. */
    public record Found(FomClass owner, int index) {
        public Member member() {
            return owner.allMembers().get(index);
        }
    }

    private Lookup() {}

    /** The name is the end of a qualified one, long enough to be unique. */
    public static FomClass oneClass(List<FomClass> classes, String name) {
        return only(
                named(classes, name).toList(),
                FomClass::qualifiedName,
                "class",
                name,
                () -> classes.stream().map(FomClass::name).toList());
    }

    /** The name is such a class's, a dot, and a member that it has or inherits. */
    public static Found member(List<FomClass> classes, String name) {
        List<Found> found = IntStream.range(0, name.length())
                .filter(at -> name.charAt(at) == '.')
                .boxed()
                .flatMap(dot -> named(classes, name.substring(0, dot))
                        .map(owner -> new Found(
                                owner,
                                owner.allMembers().stream()
                                        .map(Member::name)
                                        .toList()
                                        .indexOf(name.substring(dot + 1)))))
                .filter(each -> each.index() >= 0)
                .toList();
        return only(
                found,
                each -> each.owner().qualifiedName() + "." + each.member().name(),
                "member",
                name,
                () -> Stream.concat(memberNames(classes), inheritedNames(classes, name))
                        .toList());
    }

    /** All members of the class that a name starts with. For every class, that would be too many to compare. */
    private static Stream<String> inheritedNames(List<FomClass> classes, String name) {
        String className = name.substring(0, Math.max(0, name.lastIndexOf('.')));
        return named(classes, className)
                .flatMap(owner -> owner.allMembers().stream())
                .map(member -> className + "." + member.name());
    }

    /** A data type by its name, or by that of a member. */
    public static DataType type(LoadedFom fom, String name) {
        Types types = fom.trees().types();
        return types.find(name)
                .orElseGet(() -> name.contains(".")
                        ? types.get(member(fom.classes(), name).member().type())
                        : only(
                                List.<DataType>of(),
                                DataType::name,
                                "data type",
                                name,
                                () -> Stream.concat(
                                                types.all().stream().map(DataType::name), memberNames(fom.classes()))
                                        .toList()));
    }

    private static Stream<FomClass> named(List<FomClass> classes, String name) {
        return classes.stream().filter(each -> ("." + each.qualifiedName()).endsWith("." + name));
    }

    private static Stream<String> memberNames(List<FomClass> classes) {
        return classes.stream()
                .flatMap(owner -> owner.members().stream().map(member -> owner.name() + "." + member.name()));
    }

    private static <T> T only(
            List<T> found, Function<T, String> fullName, String kind, String name, Supplier<List<String>> all) {
        if (found.isEmpty()) {
            throw new IllegalArgumentException(
                    "The FOM has no " + kind + " " + name + "." + Suggestion.nearest(name, all.get()));
        }
        if (found.size() > 1) {
            throw new IllegalArgumentException(
                    name + " could be any of " + found.stream().map(fullName).toList() + ". Write one of those.");
        }
        return found.get(0);
    }
}
