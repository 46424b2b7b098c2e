package org.fomsmith.it.portico;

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
import org.junit.jupiter.params.provider.ValueSource;

/** Portico's own example federate, unchanged and in its own process. It enables time only after its start-up point. */
class PorticoExampleIT {
    private static final String OURS = """
import java.time.Duration;
import org.fomsmith.runtime.*;
import restaurant.interactions.DrinkServed;
import restaurant.objects.Soda;

public class Bar {
    public static void main(String[] args) {
        Duration patience = Duration.ofSeconds(80);
        try (Ambassador bar = Ambassador.builder(restaurant.Restaurant.FOM)
                .rti(org.fomsmith.rti.ieee1516e.Ieee1516eRti.find()).federation("ExampleFederation").name("bar")
                .timePolicy(TimePolicy.lockstep(Duration.ofSeconds(1)).withLateMessagesAsProblems())
                .onProblem(problem -> System.out.println("problem " + problem))
                .liveness(Liveness.OFF).syncPoints("ReadyToRun").join()) {
            java.util.function.Consumer<String> note = what -> bar.currentMessage().timestamp()
                    .ifPresent(time -> System.out.println(what + " for " + time + " at " + bar.time()));
            bar.subscribe(Soda.CLASS).onUpdate((soda, carried) -> note.accept("cups " + soda.getNumberCups()));
            bar.subscribe(DrinkServed.CLASS, drink -> note.accept("drink"));
            Soda.Updater soda = bar.publish(Soda.CLASS).register("Ours");
            InteractionPublication<DrinkServed> drinks = bar.publish(DrinkServed.CLASS);
            System.out.println("joined");
            bar.awaitPeers(patience, "exampleFederate");
            bar.syncPoint("ReadyToRun").achieve().await(patience);
            bar.awaitRegulators(patience, "exampleFederate");
            System.out.println("started at " + bar.time());
            bar.onStep(dt -> {
                soda.setNumberCups(100 + (int) bar.time());
                drinks.send(DrinkServed.builder().build());
            });
            bar.run(Pace.FLAT_OUT, () -> bar.time() < 20);
        }
        System.exit(0);
    }
}""";

    @TempDir
    private static Path folder;

    private static String ourClassPath;
    private static String exampleClassPath;

    @BeforeAll
    static void compileBoth() throws IOException {
        Path example = Machine.rtiJar().resolve("../../examples/java/ieee1516e").normalize();
        assumeTrue(Files.isDirectory(example), "Portico's folder has no examples/java/ieee1516e");
        Path foms = Files.createDirectory(folder.resolve("foms"));
        for (Path module : filesIn(example.resolve("foms"))) {
            Files.copy(module, foms.resolve(module.getFileName()));
        }
        Path theirs = Files.createDirectory(folder.resolve("theirs"));
        assertThat(Generation.compile(filesIn(example.resolve("src/ieee1516e")), "-d", theirs.toString()))
                .doesNotContain("error");
        exampleClassPath = theirs + File.pathSeparator + Machine.rtiJar();

        Path ours = folder.resolve("ours");
        List<Path> sources = new ArrayList<>(
                Generation.write(Generator.generate(Generation.read(foms, GeneratorOptions.of("restaurant"))), ours));
        sources.add(Files.writeString(ours.resolve("Bar.java"), OURS));
        assertThat(Generation.compile(sources, "-d", ours.toString())).isEmpty();
        ourClassPath = ours + File.pathSeparator + System.getProperty("java.class.path");
    }

    private static List<Path> filesIn(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.toList();
        }
    }

    private static JavaProcess start(boolean example) throws Exception {
        JavaProcess process = example
                ? JavaProcess.start(folder, exampleClassPath, "ieee1516e.ExampleFederate")
                : JavaProcess.start(folder, ourClassPath, "Bar");
        process.await(example ? "ExampleFederate   :  >>>" : "joined");
        return process;
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void itSharesObjectsInteractionsAndAStartAtZeroWithOurs(boolean exampleFirst) throws Exception {
        try (JavaProcess first = start(exampleFirst);
                JavaProcess second = start(!exampleFirst)) {
            JavaProcess example = exampleFirst ? first : second;
            JavaProcess ours = exampleFirst ? second : first;
            example.say("");
            example.await("ExampleFederate   : Resigned");
            assertThat(ours.finish()).isZero();

            assertThat(ours.lines())
                    .contains("started at 0.0")
                    .noneMatch(line -> line.startsWith("problem"))
                    .containsAll(IntStream.range(0, 19)
                            .mapToObj(time -> "cups %d for %d.0 at %<d.0".formatted(time, time + 1))
                            .toList())
                    .containsAll(IntStream.rangeClosed(1, 20)
                            .mapToObj("drink for %d.0 at %<d.0"::formatted)
                            .toList());
            assertThat(example.await("ExampleFederate   : Time Advanced")).endsWith(" 1.0");
            assertThat(String.join("\n", example.lines()))
                    .contains("name=Ours")
                    .containsPattern(
                            "time=2.0, attributeCount=1\\s+attributeHandle=\\d+ \\(NumberCups\\), attributeValue=101")
                    .containsPattern("\\(DrinkServed\\), tag=, time=19.0");
        }
    }
}
