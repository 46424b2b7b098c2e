package org.fomsmith.codegen.internal.names;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.DataType.Alternative;
import org.fomsmith.parser.internal.model.DataType.Enumerator;
import org.fomsmith.parser.internal.model.DataType.Field;
import org.fomsmith.parser.internal.model.Types;

/** The Java names of data types and their parts. */
public final class TypeNames {
    /** The case of a variant whose discriminant selects no data. */
    public static final String NO_DATA = "NoData";
    /** The case of a variant whose alternative the FOM does not list. */
    public static final String UNKNOWN_ALTERNATIVE = "UnknownAlternative";

    private static final String KIND = "Type";
    private static final Set<String> ENUMERATION_MEMBERS = Set.of("CODEC", "LISTED", "UNLISTED");

    private final String packageName;
    private final Renames renames;
    private final Map<String, TypeNames> libraries;
    /** A variable of such a name would hide the package in a qualified name. */
    private final Set<String> outermostPackages;

    private final Map<String, String> valueNames;
    private final Map<String, String> codecNames;
    private final Map<String, Map<Enumerator, String>> constants = new HashMap<>();

    /** The libraries are the names of whichever has generated a type, by the type's name. */
    TypeNames(Types types, String packageName, Renames renames, Map<String, TypeNames> libraries) {
        this.libraries = libraries;
        this.renames = renames;
        Function<String, String> spelling =
                name -> renames.spelling(types.get(name).declaration());
        this.packageName = packageName;
        this.outermostPackages = Stream.concat(
                        Stream.of(packageName), libraries.values().stream().map(each -> each.packageName))
                .map(name -> name.substring(0, name.indexOf('.')))
                .collect(Collectors.toSet());
        Scope scope = Scope.ofFiles();
        this.valueNames = scope.claimAll(
                namesOf(types, DataType.Enumeration.class, DataType.FixedRecord.class, DataType.Variant.class),
                spelling,
                spelling.andThen(TypeNames::valueName));
        this.codecNames = scope.claimAll(
                namesOf(types, DataType.Array.class, DataType.FixedRecord.class, DataType.Variant.class),
                spelling,
                name -> valueNames.getOrDefault(name, Words.typeName(spelling.apply(name), KIND)) + "Codec");
    }

    private static String valueName(String fomName) {
        String name = JavaNames.typeName(fomName, KIND);
        return name.equalsIgnoreCase(NO_DATA) || name.equalsIgnoreCase(UNKNOWN_ALTERNATIVE) ? name + KIND : name;
    }

    private static List<String> namesOf(Types types, Class<?>... kinds) {
        return types.all().stream()
                .filter(type -> List.of(kinds).contains(type.getClass()))
                .map(DataType::name)
                .toList();
    }

    /** The class of an enumeration, a record or a variant. */
    public ClassName of(DataType type) {
        TypeNames owner = ownerOf(type);
        return ClassName.get(owner.packageName, requireNonNull(owner.valueNames.get(type.name())));
    }

    /** The codec class of an array, a record or a variant. */
    public ClassName codec(DataType type) {
        TypeNames owner = ownerOf(type);
        return ClassName.get(owner.packageName, requireNonNull(owner.codecNames.get(type.name())));
    }

    /** The record's components, in order. */
    public Map<Field, String> components(DataType.FixedRecord record) {
        TypeNames owner = ownerOf(record);
        return Scope.ofMembers().claimAll(record.dataFields(), owner::spelling, field -> {
            String name = Words.lowerCamel(owner.spelling(field));
            return Reserved.isComponentName(name) || owner.outermostPackages.contains(name) ? name + "_" : name;
        });
    }

    /** What follows set and with, for each of the record's components. */
    public Map<Field, String> stems(DataType.FixedRecord record) {
        TypeNames owner = ownerOf(record);
        return Scope.ofMembers()
                .claimAll(record.dataFields(), owner::spelling, field -> Words.upperCamel(owner.spelling(field)));
    }

    /** The enumeration's constants, in order. */
    public Map<Enumerator, String> constants(DataType.Enumeration enumeration) {
        Renames renames = ownerOf(enumeration).renames;
        return constants.computeIfAbsent(
                enumeration.name(),
                unused -> Scope.ofMembers()
                        .claimAll(enumeration.enumerators(), each -> renames.spelling(each.declaration()), each -> {
                            String name = Words.constant(renames.spelling(each.declaration()));
                            return ENUMERATION_MEMBERS.contains(name) ? name + "_" : name;
                        }));
    }

    /** The records that the variant nests, in order. */
    public Map<Alternative, String> cases(DataType.Variant variant) {
        Renames renames = ownerOf(variant).renames;
        String outer = of(variant).simpleName();
        Scope scope = Scope.ofFiles();
        List.of(outer, NO_DATA, UNKNOWN_ALTERNATIVE).forEach(scope::claim);
        return scope.claimAll(variant.alternatives(), each -> renames.spelling(each.declaration()), each -> {
            String name = JavaNames.typeName(renames.spelling(each.declaration()), "Case");
            return scope.isTaken(name) ? name + "Case" : name;
        });
    }

    /** Whether a library has the type's code. */
    public boolean isGiven(DataType type) {
        return libraries.containsKey(type.name());
    }

    private TypeNames ownerOf(DataType type) {
        return libraries.getOrDefault(type.name(), this);
    }

    private String spelling(Field field) {
        return renames.spelling(field.declaration());
    }
}
