package org.fomsmith.codegen.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.form.Defaults;
import org.fomsmith.codegen.support.Shared;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the public FOMs' notes come to, against the tables of the standard and of NATO's certification. */
class PublicNotesIT {
    private static JavaModel read(String set) throws IOException {
        return JavaModel.read(Shared.set(set), GeneratorOptions.of("p"), new Diagnostics())
                .orElseThrow();
    }

    private static FomClass classIn(JavaModel java, String name) {
        return java.model().allClasses().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static Stream<String> required(JavaModel java, String name) {
        return classIn(java, name).allMembers().stream()
                .filter(member -> member.presence().isRequired())
                .map(Member::name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rpr2-modules", "rpr2-merged", "rpr2-1516-2000", "rpr3-modules", "netn3", "netn4-hla4"})
    void anEntityAndAFireHaveTheirRequiredMembers(String set) throws IOException {
        JavaModel java = read(set);
        assertThat(required(java, "GroundVehicle"))
                .contains("EntityType", "EntityIdentifier", "Spatial")
                .doesNotContain("Marking");
        assertThat(required(java, "WeaponFire"))
                .contains(
                        "EventIdentifier",
                        "FiringLocation",
                        "FiringObjectIdentifier",
                        "FuseType",
                        "InitialVelocityVector",
                        "MunitionType",
                        "WarheadType")
                .doesNotContain("TargetObjectIdentifier");
    }

    @Test
    void netnAddsItsOwn() throws IOException {
        assertThat(required(read("netn3"), "NETN_GroundVehicle"))
                .containsExactlyInAnyOrder(
                        "EntityType", "EntityIdentifier", "Spatial", "UniqueId", "Status", "Callsign");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rpr2-modules", "rpr3-modules"})
    void everyOptionalAttributeOfAnEntityHasItsDefault(String set) throws IOException {
        JavaModel java = read(set);
        for (FomClass type : java.model().objectClasses()) {
            if (type.qualifiedName().contains("BaseEntity")) {
                assertThat(type.members())
                        .filteredOn(member -> !member.presence().statedDefault().isEmpty())
                        .allMatch(member -> Defaults.exists(type, member, java.forms()));
            }
        }
        assertThat(classIn(java, "PhysicalEntity").members())
                .anyMatch(member -> !member.presence().statedDefault().isEmpty());
    }
}
