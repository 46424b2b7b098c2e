package org.fomsmith.it.portico;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.it.support.Generation;
import org.fomsmith.it.support.JavaProcess;
import org.fomsmith.it.support.Machine;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Portico's example federate for HLA 1.3, unchanged and in its own process, with one of ours on either API. */
class Portico13ExampleIT {
    /** The part of the example's FED file that it uses. Its values are text that ends with a zero. */
    private static final String FOM =
            """
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <modelIdentification><name>Letters</name></modelIdentification>
  <objects><objectClass><name>HLAobjectRoot</name>
    <objectClass><name>A</name><sharing>PublishSubscribe</sharing>%s</objectClass>
  </objectClass></objects>
  <interactions><interactionClass><name>HLAinteractionRoot</name>
    <interactionClass><name>X</name><sharing>PublishSubscribe</sharing>
      <transportation>HLAreliable</transportation><order>TimeStamp</order>
      <parameter><name>xa</name><dataType>Text</dataType></parameter>
      <parameter><name>xb</name><dataType>Text</dataType></parameter>
    </interactionClass>
  </interactionClass></interactions>
  <dataTypes><arrayDataTypes><arrayData>
    <name>Text</name><dataType>HLAASCIIchar</dataType><cardinality>Dynamic</cardinality><encoding>RPRnullTerminatedArray</encoding>
  </arrayData></arrayDataTypes></dataTypes>
</objectModel>""".formatted(Stream.of("aa", "ab", "ac").map("""
<attribute><name>%s</name><dataType>Text</dataType><sharing>PublishSubscribe</sharing>
  <transportation>HLAreliable</transportation><order>TimeStamp</order></attribute>"""::formatted).collect(joining()));

    private static final String OURS = """
import java.time.Duration;
import letters.interactions.X;
import letters.objects.A;
import org.fomsmith.runtime.*;

public class Ours {
    public static void main(String[] args) {
        org.fomsmith.runtime.value.Bytes tag = org.fomsmith.runtime.value.Bytes.copyOf(new byte[Integer.parseInt(args[0])]);
        Duration patience = Duration.ofSeconds(80);
        try (Ambassador ours = Ambassador.builder(letters.Letters.FOM).federation("ExampleFederation").name("ours")
                .timePolicy(TimePolicy.lockstep(Duration.ofSeconds(1)).withLateMessagesAsProblems())
                .onProblem(problem -> System.out.println("problem " + problem))
                .liveness(Liveness.OFF).syncPoints("ReadyToRun").join()) {
            java.util.function.Consumer<String> note = what -> ours.currentMessage().timestamp()
                    .ifPresent(time -> System.out.println(what + " for " + time + " at " + ours.time()));
            ours.subscribe(A.CLASS).onUpdate((a, carried) -> note.accept(a.getAa()));
            ours.subscribe(X.CLASS, x -> note.accept(x.getXb()));
            A.Updater a = ours.publish(A.CLASS).register("Ours");
            InteractionPublication<X> xs = ours.publish(X.CLASS);
            System.out.println("joined");
            ours.awaitPeers(patience, "exampleFederate");
            ours.syncPoint("ReadyToRun").achieve().await(patience);
            ours.awaitRegulators(patience, "exampleFederate");
            ours.onStep(dt -> {
                a.tagNextUpdate(tag);
                a.setAa("step " + ours.time());
                xs.send(X.builder().setXa("call " + ours.time()).build(), tag);
            });
            ours.run(Pace.FLAT_OUT, () -> ours.time() < 20);
        }
        System.exit(0);
    }
}""";

    @TempDir
    private static Path folder;

    @BeforeAll
    static void compileBoth() throws IOException {
        Path example = Machine.rtiJar().resolve("../../examples/java/hla13").normalize();
        assumeTrue(Files.isDirectory(example), "Portico's folder has no examples/java/hla13");
        Files.copy(example.resolve("testfom.fed"), folder.resolve("testfom.fed"));
        try (Stream<Path> theirs = Files.list(example.resolve("src/hla13"))) {
            assertThat(Generation.compile(theirs.toList(), "-d", folder.toString()))
                    .doesNotContain("error");
        }
        Path foms = Files.createDirectory(folder.resolve("foms"));
        Files.writeString(foms.resolve("Letters.xml"), FOM);
        List<Path> sources = new ArrayList<>(
                Generation.write(Generator.generate(Generation.read(foms, GeneratorOptions.of("letters"))), folder));
        sources.add(Files.writeString(folder.resolve("Ours.java"), OURS));
        assertThat(Generation.compile(sources, "-d", folder.toString())).isEmpty();
    }

    /** The example fails on a tag of no bytes, which only the binding for 1.3 avoids by itself. */
    private static JavaProcess start(boolean example, String backEnd) throws Exception {
        JavaProcess process = example
                ? JavaProcess.start(folder, folder + File.pathSeparator + Machine.rtiJar(), "hla13.Example13Federate")
                : JavaProcess.start(
                        folder,
                        folder + File.pathSeparator + JavaProcess.classPathWithOnly(backEnd),
                        "Ours",
                        backEnd.equals("hla13") ? "0" : "1");
        process.await(example ? "ExampleFederate   :  >>>" : "joined");
        return process;
    }

    @ParameterizedTest
    @CsvSource({"hla13, true", "hla13, false", "1516e, true"})
    void itSharesObjectsInteractionsAndTimeWithOurs(String backEnd, boolean exampleFirst) throws Exception {
        try (JavaProcess first = start(exampleFirst, backEnd);
                JavaProcess second = start(!exampleFirst, backEnd)) {
            JavaProcess example = exampleFirst ? first : second;
            JavaProcess ours = exampleFirst ? second : first;
            example.say("");
            example.await("ExampleFederate   : Resigned");
            assertThat(ours.finish()).isZero();

            assertThat(ours.lines())
                    .noneMatch(line -> line.startsWith("problem"))
                    .containsAll(IntStream.range(1, 20)
                            .mapToObj("aa:%d.0 for %<d.0 at %<d.0"::formatted)
                            .toList())
                    .containsAll(IntStream.range(1, 20)
                            .mapToObj("xb:%d.0 for %<d.0 at %<d.0"::formatted)
                            .toList());
            assertThat(String.join("\n", example.lines()))
                    .contains("name=Ours")
                    .containsPattern("time=2.0, attributeCount=1\\s+attributeHandle=\\d+, attributeValue=step 1.0")
                    .containsPattern("time=19.0, parameterCount=1\\s+paramHandle=\\d+, paramValue=call 18.0");
        }
    }
}
