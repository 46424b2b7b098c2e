package org.fomsmith.it.portico;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.fomsmith.dynamic.DynamicFom;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.Machine;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.ObjectClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Portico reads the FED file that is made from a FOM, and then knows each of its classes and members. */
class FedFileIT {
    @ParameterizedTest
    @ValueSource(strings = {"rpr2-modules", "rpr3-modules", "netn3", "spacefom"})
    void everyMemberOfAPublicFomIsDefined(String set) throws IOException {
        assertAllDefined(Machine.shared("corpus/sets/" + set));
    }

    @Test
    void namesThatAFedFileCannotHoldStillWork(@TempDir Path folder) throws IOException {
        String attributes = Stream.of("reliable", "Größe", "a(b)", "semi;colon")
                .map("<attribute><name>%s</name><dataType>HLAbyte</dataType></attribute>"::formatted)
                .collect(joining());
        Files.writeString(folder.resolve("Odd.xml"), """
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <objects><objectClass><name>HLAobjectRoot</name><objectClass><name>timestamp</name>%s</objectClass></objectClass></objects>
</objectModel>""".formatted(attributes));
        assertAllDefined(folder);
    }

    private static void assertAllDefined(Path modules) throws IOException {
        Fom fom;
        try (Stream<Path> files = Files.list(modules)) {
            fom = DynamicFom.builder(files.sorted().toArray(Path[]::new)).read().fom();
        }
        try (Exercise exercise = new Exercise(TestedRti.PORTICO_13)) {
            Ambassador federate = exercise.join(fom);
            assertThat(fom.classes().stream().filter(type -> !type.name().contains("HLAmanager")))
                    .isNotEmpty()
                    .allSatisfy(type -> {
                        if (type instanceof ObjectClass<?, ?> objects) {
                            federate.publish(objects).close();
                        } else {
                            federate.publish((InteractionClass<?>) type).close();
                        }
                    });
            assertThat(exercise.takeProblems()).isEmpty();
        }
    }

    @Test
    void aClassWithTheNameOfTheManagementClassesIsRefused(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("Staff.xml"), """
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <objects><objectClass><name>HLAobjectRoot</name><objectClass><name>Manager</name>
    <attribute><name>Rank</name><dataType>HLAbyte</dataType></attribute>
  </objectClass></objectClass></objects>
</objectModel>""");
        Machine.rtiJar();
        assertThatThrownBy(() -> assertAllDefined(folder)).hasMessageContaining("class Manager");
    }
}
