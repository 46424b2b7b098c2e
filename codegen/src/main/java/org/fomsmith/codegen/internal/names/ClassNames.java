package org.fomsmith.codegen.internal.names;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;

/** The Java names in one of a FOM's two class trees. */
public final class ClassNames {
    /**
     * The names of an attribute or parameter.
     *
     * @param stem what follows get, has and set
     */
    public record MemberName(String stem, String constant) {}

    private record MemberScopes(Scope stems, Scope constants) {}

    private final String packageName;
    private final String kind;
    private final Renames renames;
    private final Map<String, ClassNames> libraries;
    private final Map<String, String> simpleNames = new HashMap<>();
    private final Map<String, String> proxyNames = new HashMap<>();
    private final Map<String, String> motionNames = new HashMap<>();
    private final Map<String, MemberScopes> memberScopes = new HashMap<>();
    private final Map<Member, MemberName> memberNames = new HashMap<>();
    private final Map<Member, String> defaultStems = new HashMap<>();
    /** The stems that the tree's members would like. */
    private final Set<String> wantedStems;

    /**
     * Names a tree.
     *
     * @param kind the word that a class's name gets where it cannot stand alone
     * @param libraries the names of the library that has generated a class, by its qualified name
     */
    ClassNames(
            List<FomClass> classes,
            String packageName,
            String kind,
            Renames renames,
            Map<String, ClassNames> libraries) {
        this.libraries = libraries;
        this.renames = renames;
        this.packageName = packageName;
        this.kind = kind;
        this.wantedStems = classes.stream()
                .flatMap(each -> each.members().stream())
                .map(member -> Words.upperCamel(spelling(member)))
                .collect(Collectors.toSet());
        Scope scope = Scope.ofFiles();
        nameClasses(classes, scope);
        for (FomClass each : classes) {
            proxyNames.put(each.qualifiedName(), scope.claim(of(each).simpleName() + "Proxy"));
            motionNames.put(each.qualifiedName(), scope.claim(of(each).simpleName() + "Motion"));
            nameMembers(each);
        }
    }

    /**
     * The class nearest the root gets a name that several want, as modules that extend a FOM add classes further down. Others
     * take their parent's name as a prefix. In a tie all do, so that a name never comes to mean another class.
     */
    private void nameClasses(List<FomClass> classes, Scope scope) {
        Map<Integer, List<FomClass>> byDepth = new TreeMap<>();
        classes.forEach(each -> byDepth.computeIfAbsent(each.lineage().size(), depth -> new ArrayList<>())
                .add(each));
        for (List<FomClass> level : byDepth.values()) {
            Map<String, Set<String>> parents = new HashMap<>();
            level.forEach(each -> parents.computeIfAbsent(scope.key(plain(each)), name -> new HashSet<>())
                    .add(parentName(each)));
            scope.claimAll(level, each -> renames.spelling(each.declaration()), each -> {
                        String plain = plain(each);
                        boolean shared = scope.isTaken(plain)
                                || requireNonNull(parents.get(scope.key(plain))).size() > 1;
                        return shared ? Words.typeName(parentName(each) + plain, kind) : plain;
                    })
                    .forEach((each, name) -> simpleNames.put(each.qualifiedName(), name));
        }
    }

    private String plain(FomClass each) {
        return JavaNames.typeName(renames.spelling(each.declaration()), kind);
    }

    private String parentName(FomClass each) {
        FomClass parent = each.parent();
        return parent == null ? "" : of(parent).simpleName();
    }

    /** An inherited member keeps its name, and the subclass's gives way. */
    private void nameMembers(FomClass owner) {
        FomClass parent = owner.parent();
        MemberScopes inherited = parent == null
                ? new MemberScopes(Scope.ofMembers(), Scope.ofMembers())
                : requireNonNull(memberScopes.get(parent.qualifiedName()));
        MemberScopes scopes =
                new MemberScopes(inherited.stems().copy(), inherited.constants().copy());
        memberScopes.put(owner.qualifiedName(), scopes);
        ClassNames library = libraries.get(owner.qualifiedName());
        if (library != null) {
            for (Member member : owner.members()) {
                MemberName name = library.of(member);
                memberNames.put(
                        member,
                        new MemberName(
                                scopes.stems().claim(name.stem()),
                                scopes.constants().claim(name.constant())));
                Optional.ofNullable(library.defaultStems.get(member))
                        .ifPresent(
                                stem -> defaultStems.put(member, scopes.stems().claim(stem)));
            }
            return;
        }

        Map<Member, String> stems = scopes.stems()
                .claimAll(
                        owner.members(),
                        this::spelling,
                        member -> avoiding(Words.upperCamel(spelling(member)), "Class"));
        Map<Member, String> constants = scopes.constants()
                .claimAll(
                        owner.members(), this::spelling, member -> avoiding(Words.constant(spelling(member)), "CLASS"));
        stems.forEach(
                (member, stem) -> memberNames.put(member, new MemberName(stem, requireNonNull(constants.get(member)))));
        owner.members().stream()
                .filter(member -> !member.presence().statedDefault().isEmpty())
                .forEach(member -> defaultStems.put(
                        member, scopes.stems().claim(unwanted(of(member).stem() + "OrDefault"))));
    }

    /** A subclass's member must not lose its name to the reader of a default. */
    private String unwanted(String stem) {
        return wantedStems.contains(stem) ? stem + "_" : stem;
    }

    private String spelling(Member member) {
        return renames.spelling(member.declaration());
    }

    private static String avoiding(String name, String reserved) {
        return name.equals(reserved) ? name + "_" : name;
    }

    public ClassName of(FomClass fomClass) {
        ClassNames library = libraries.get(fomClass.qualifiedName());
        return library != null
                ? library.of(fomClass)
                : ClassName.get(packageName, requireNonNull(simpleNames.get(fomClass.qualifiedName())));
    }

    /** Whether a library has the class's code. */
    public boolean isGiven(FomClass fomClass) {
        return libraries.containsKey(fomClass.qualifiedName());
    }

    /** The class that implements an object class's interface. */
    public ClassName proxy(FomClass fomClass) {
        return ClassName.get(packageName, requireNonNull(proxyNames.get(fomClass.qualifiedName())));
    }

    public MemberName of(Member member) {
        return requireNonNull(memberNames.get(member));
    }

    /** The class that binds an object class's motion. */
    public ClassName motion(FomClass fomClass) {
        return ClassName.get(packageName, requireNonNull(motionNames.get(fomClass.qualifiedName())));
    }

    /** The method that reads a member or else its default, for a member of which the FOM states one. */
    public String defaultReader(Member member) {
        return "get" + requireNonNull(defaultStems.get(member));
    }
}
