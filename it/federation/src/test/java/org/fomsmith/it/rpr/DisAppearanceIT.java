package org.fomsmith.it.rpr;

import static org.assertj.core.api.Assertions.assertThat;

import edu.nps.moves.dis.EntityStatePdu;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.dynamic.DynamicFom;
import org.fomsmith.rti.dis.internal.pairing.EntityFields;
import org.fomsmith.rti.dis.internal.pairing.Family;
import org.fomsmith.runtime.model.Attribute;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The table of the appearance's bits, against the public FOMs. */
class DisAppearanceIT {
    @ParameterizedTest
    @EnumSource(names = {"RPR_2", "RPR_3"})
    void eachFieldIsAnAttributeWhoseTypeHasItsBytes(Edition edition) throws IOException {
        DynamicFom fom = DynamicFom.builder(edition.modules()).read();
        EntityFields fields = new EntityFields(
                org.fomsmith.rti.dis.internal.pairing.Edition.of(fom.fom().modules()));
        for (Family family : Family.values()) {
            // A platform of several domains has attributes of each.
            List<Attribute<?, ?>> attributes = Stream.of(family.className(), "MultiDomainPlatform")
                    .map(fom::objectClass)
                    .<Attribute<?, ?>>flatMap(type -> type.members().stream())
                    .toList();
            fields.of(family)
                    .forEach((name, field) -> assertThat(attributes.stream()
                                    .filter(each -> each.name().equals(name))
                                    .findFirst())
                            .as("%s of %s", name, family)
                            .hasValueSatisfying(
                                    attribute -> assertRoundTrip(attribute, field.read(new EntityStatePdu()))));
        }
    }

    private static <V> void assertRoundTrip(Attribute<?, V> attribute, byte[] bytes) {
        assertThat(attribute.codec().encode(attribute.codec().decode(bytes)))
                .as(attribute.name())
                .isEqualTo(bytes);
    }
}
