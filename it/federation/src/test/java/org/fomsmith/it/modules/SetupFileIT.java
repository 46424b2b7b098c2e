package org.fomsmith.it.modules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.it.support.Generation;
import org.fomsmith.modules.SetupException;
import org.fomsmith.modules.SimModule;
import org.fomsmith.modules.Simulation;
import org.fomsmith.rti.embedded.TestFederation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetupFileIT {
    private final TestFederation federation = new TestFederation();
    private final Simulation simulation = new Simulation(federation.join(Jvb.FOM, "host"));

    @TempDir
    private Path folder;

    @AfterEach
    void close() {
        simulation.close();
        federation.close();
    }

    private void load(String xml) throws IOException {
        Path file = Files.writeString(folder.resolve("s.xml"), xml);
        simulation.edit(setup -> setup.load(file));
    }

    @Test
    void allMistakesAreReportedTogetherByLineAndNothingRuns() {
        assertThatThrownBy(() -> load("""
                <setup version="1">
                  <module name="Mass" type="Mass"><set input="mass" value="heavy"/></module>
                  <module name="Coil" type="Sprnig"><set input="stiffness" value="8"/></module>
                  <module name="Gain" type="Gain"><set input="factr" value="2"/></module>
                  <conect from="Gain:out" to="Mass:force"/>
                  <connect from="Gian:out" to="Gain:in"/>
                  <connect form="Gain:out" to="Gain:offset"/>
                  <connect from="Gain:out" to="Gain:factor" delayed="yes"/>
                  <integrate modules="Mass" step="0"/>
                  <module name="Gain"/>
                  <jar path="none.jar"/>
                </setup>"""))
                .isInstanceOfSatisfying(
                        SetupException.class,
                        e -> assertThat(e.mistakes())
                                .map(line -> line.replace(folder + File.separator, ""))
                                .containsExactly(
                                        "s.xml:2: Mass:mass takes a number, not \"heavy\".",
                                        "s.xml:2: Mass:force has no value. Connect it, or set it.",
                                        "s.xml:3: There is no type of module \"Sprnig\". Did you mean \"Spring\"?",
                                        "s.xml:4: There is no input Gain:factr. Did you mean \"Gain:factor\"?",
                                        "s.xml:5: There is no element <conect>. Did you mean \"connect\"?",
                                        "s.xml:6: There is no module \"Gian\". Did you mean \"Gain\"?",
                                        "s.xml:7: <connect> has no attribute \"form\". Did you mean \"from\"?",
                                        "s.xml:8: <connect> has a bad value: \"yes\" is neither true nor false.",
                                        "s.xml:9: <integrate> has a bad value: The step must be positive, but is 0.0.",
                                        "s.xml:10: There is already a module \"Gain\". Choose another name, or swap it.",
                                        "s.xml:11: There is no jar none.jar."));
        assertThat(simulation.modules()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <setup version="2"/>                                  | s.xml:1: This release reads set-up files that start with
            <setup version="1"><module>                           | s.xml:1: XML document structures must
            <!DOCTYPE s [<!ENTITY e "x">]><setup version="1"/>    | s.xml:1: DOCTYPE is disallowed
            <setup version="1"><set>4</set></setup>               | <set> needs input and value
            <setup version="1"><module name="a:b"/></setup>       | "a:b" is no path for a module
            """)
    void aFileThatIsNoSetupSaysWhy(String xml, String message) {
        assertThatThrownBy(() -> load(xml)).isInstanceOf(SetupException.class).hasMessageContaining(message);
    }

    @Test
    void aTypeComesFromAJarThatIsAddedWhileTheSimulationRuns() throws IOException {
        load("<setup version='1'><module name='Gain' type='Gain'><set input='factor' value='2'/></module></setup>");
        federation.run(Duration.ofSeconds(1));
        Path source = Files.writeString(folder.resolve("Seven.java"), """
                public class Seven extends org.fomsmith.modules.SimModule {
                    public Seven() { output("out", Double.class).set(7.0); }
                }""");
        assertThat(Generation.compile(List.of(source))).isEmpty();
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve("seven.jar")))) {
            jar.putNextEntry(new JarEntry("Seven.class"));
            Files.copy(folder.resolve("Seven.class"), jar);
            jar.putNextEntry(new JarEntry("META-INF/services/" + SimModule.class.getName()));
            jar.write("Seven".getBytes(UTF_8));
        }

        load(
                "<setup version='1'><jar path='seven.jar'/><module name='Source' type='Seven'/><connect from='Source:out' to='Gain:in'/></setup>");
        federation.run(Duration.ofSeconds(1));
        assertThat(simulation.value("Gain:out", Double.class)).contains(14.0);
    }
}
