package org.fomsmith.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.codegen.support.FomXml.attribute;
import static org.fomsmith.codegen.support.FomXml.objectClass;
import static org.fomsmith.codegen.support.FomXml.objects;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.codegen.support.Run;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An object makes room for its values as they come, in groups where its class has more than 64 attributes. */
class WideClassTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(ints = {64, 65, 131})
    void eachValueIsKeptUnderItsOwnAttributeInWhateverOrderTheyCome(int count) throws Exception {
        Path fom = FomXml.write(
                folder,
                "Wide.xml",
                objects(objectClass(
                        "Wall",
                        IntStream.range(0, count)
                                .mapToObj(i -> attribute("Brick" + i, "HLAinteger32BE"))
                                .toArray(String[]::new))));

        Object faults = new Run(folder, "wide", fom).build().run("""
                try (TestFederation federation = new TestFederation()) {
                    var seen = federation.join(Wide.FOM, "viewer").subscribe(Wall.CLASS);
                    var wall = federation.join(Wide.FOM, "owner").publish(Wall.CLASS).register("W");
                    @SuppressWarnings("unchecked") // All its attributes are integers.
                    var bricks = new ArrayList<>((List<org.fomsmith.runtime.model.Attribute<?, Integer>>) (List<?>) Wall.CLASS.members());
                    Collections.shuffle(bricks, new Random(20));
                    var faults = new ArrayList<String>();
                    for (int set = 0; set < bricks.size(); set++) {
                        wall.put(bricks.get(set), set);
                        federation.run(java.time.Duration.ofMillis(40));
                        Wall copy = seen.find("W").orElseThrow().snapshot();
                        for (int i = 0; i < bricks.size(); i++) {
                            if (i <= set ? !copy.value(bricks.get(i)).equals(i) : copy.contains(bricks.get(i))) {
                                faults.add(bricks.get(i) + " after " + set);
                            }
                        }
                    }
                    return faults;
                }""");

        assertThat(faults).isEqualTo(List.of());
    }
}
