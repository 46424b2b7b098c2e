package org.fomsmith.parser.internal.link;

import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.module.ClassDefinition;
import org.fomsmith.parser.internal.module.MemberDefinition;

/**
 * The parameters that NATO's certification of RPR federates demands, on which the FOM has no notes. The requirements are IR-RPR2-0019,
 * IR-RPR2-0025 and IR-RPR2-PHY-1004.
 */
final class WarfareParameters {
    private static final Map<String, Set<String>> REQUIRED = Map.of(
            "WeaponFire",
            Set.of(
                    "EventIdentifier",
                    "FiringLocation",
                    "FiringObjectIdentifier",
                    "FuseType",
                    "InitialVelocityVector",
                    "MunitionType",
                    "WarheadType"),
            "MunitionDetonation",
            Set.of("DetonationLocation", "EventIdentifier", "FuseType", "MunitionType", "WarheadType"),
            "Collision",
            Set.of(
                    "CollidingObjectIdentifier",
                    "CollisionLocation",
                    "CollisionType",
                    "EventIdentifier",
                    "IssuingObjectIdentifier",
                    "IssuingObjectMass",
                    "IssuingObjectVelocityVector"));

    private WarfareParameters() {}

    /** The names of those that a class may declare. RPR 3 has moved some up to a superclass, so a class's children count too. */
    static Set<String> requiredIn(ClassDefinition type, Collection<MemberDefinition> inherited) {
        boolean isRpr = Stream.concat(inherited.stream(), type.members().stream())
                .anyMatch(member -> member.type().value().equals("EventIdentifierStruct"));
        return !isRpr
                ? Set.of()
                : Stream.concat(Stream.of(type), type.children().stream())
                        .flatMap(each -> REQUIRED.getOrDefault(each.name(), Set.of()).stream())
                        .collect(Collectors.toSet());
    }
}
