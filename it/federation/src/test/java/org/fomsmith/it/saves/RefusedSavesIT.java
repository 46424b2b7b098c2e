package org.fomsmith.it.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.fomsmith.it.saves.Saving.keeping;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.it.support.Warnings;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.SaveRequest;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.rti.RtiException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A save or a restore that cannot be made says why, and changes nothing. */
class RefusedSavesIT {
    private final Warnings warnings = new Warnings();

    @TempDir
    private Path folder;

    @AfterEach
    void close() {
        warnings.close();
    }

    /** Saves a tank with 40 rounds, and leaves it with 3. */
    private static Tank.Updater savedTank(Saving saving) {
        Tank.Updater tank = keeping(saving.join("driver")).publish(Tank.CLASS).register("T");
        saving.join("viewer").subscribe(Tank.CLASS);
        tank.setRounds(40);
        saving.exercise().settle();
        saving.save("noon");
        tank.setRounds(3);
        return tank;
    }

    @ParameterizedTest
    @OnEachRti
    void anOwnerWithoutAListenerDeclinesAndSaysWhy(TestedRti rti) {
        try (Saving saving = new Saving(rti, folder)) {
            saving.join("viewer");
            saving.join("driver").publish(Tank.CLASS).register("T");

            assertThat(saving.trySave("noon")).isPresent();

            saving.exercise()
                    .eventually(
                            () -> assertThat(warnings.lines)
                                    .contains(
                                            "The save \"noon\" has failed: \"driver\" cannot be saved, as it owns \"T\", and has not said how its program's state is saved. Call saves().keep(...)"));
            assertThat(saving.fileOf("viewer", "noon").getParent().toFile().list())
                    .isNullOrEmpty();
        }
    }

    @ParameterizedTest
    @OnEachRti
    void aDamagedFileChangesNothingInAnyFederate(TestedRti rti) throws IOException {
        try (Saving saving = new Saving(rti, folder)) {
            Tank.Updater tank = savedTank(saving);
            Path file = saving.fileOf("viewer", "noon");
            byte[] bytes = Files.readAllBytes(file);
            bytes[bytes.length / 2] ^= 1;
            Files.write(file, bytes);

            assertThat(saving.tryRestore("noon")).isPresent();

            assertThat(tank.getRounds()).isEqualTo(3);
            saving.exercise()
                    .eventually(() -> assertThat(warnings.lines)
                            .anyMatch(line -> line.endsWith(file + " is damaged: its checksum is wrong")));
        }
    }

    @ParameterizedTest
    @OnEachRti
    void anUnknownLabelIsRefused(TestedRti rti) {
        try (Saving saving = new Saving(rti, folder)) {
            SaveRequest request = saving.join("driver").saves().requestRestore("never");

            assertThatThrownBy(() -> request.await(Duration.ofSeconds(30)))
                    .isInstanceOf(RtiException.class)
                    .hasMessageStartingWith("The restore of \"never\" has failed: ");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "missing, there is no file",
        "empty, is not a save of Fomsmith",
        "cut, is damaged",
        "text, is not a save of Fomsmith",
        "later, has the format 2",
        "foreign, it is the file of \"viewer\" for the save \"noon\"",
        "older, it is from another save of that label"
    })
    void aFileThatIsNotTheSavedOneIsRefusedByName(String kind, String reason) throws IOException {
        try (Saving saving = new Saving(TestedRti.EMBEDDED, folder)) {
            Tank.Updater tank = savedTank(saving);
            Path file = saving.fileOf("driver", "noon");
            byte[] bytes = Files.readAllBytes(file);
            switch (kind) {
                case "missing" -> Files.delete(file);
                case "empty" -> Files.write(file, new byte[0]);
                case "cut" -> Files.write(file, Arrays.copyOf(bytes, bytes.length - 1));
                case "text" -> Files.writeString(file, "<objectModel>not a save at all</objectModel>");
                case "later" -> Files.write(file, inFormatTwo(bytes));
                case "foreign" -> Files.write(file, Files.readAllBytes(saving.fileOf("viewer", "noon")));
                default -> {
                    saving.save("noon");
                    Files.write(file, bytes);
                }
            }

            assertThat(saving.tryRestore("noon").orElseThrow()).contains(file.toString(), reason);

            assertThat(tank.getRounds()).isEqualTo(3);
        }
    }

    private static byte[] inFormatTwo(byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file).putInt("Fomsmith save\n".length(), 2);
        CRC32 sum = new CRC32();
        sum.update(file, 0, file.length - Integer.BYTES);
        return bytes.putInt(file.length - Integer.BYTES, (int) sum.getValue()).array();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "policy | it was made under another time policy",
                "class | Tank. Publish or subscribe to that before the restore",
                "publication | Open such a publication before the restore",
                "part | it has the states [nothing], but this federate keeps []",
                "name | it was made by the federates [driver, viewer], but these have joined: [pilot, viewer]"
            })
    void aProgramThatDiffersIsRefusedByName(String difference, String reason) {
        try (Saving saving = new Saving(TestedRti.EMBEDDED, folder)) {
            savedTank(saving);
            saving.leaveAll();
            Ambassador driver = saving.join(
                    difference.equals("name") ? "pilot" : "driver",
                    Dis.FOM,
                    difference.equals("policy") ? TimePolicy.lockstep(Duration.ofSeconds(1)) : TimePolicy.wallClock());
            saving.join("viewer").subscribe(Tank.CLASS);
            if (!difference.equals("part")) {
                keeping(driver);
            }
            if (difference.equals("publication")) {
                driver.publish(Tank.CLASS, Tank.ROUNDS);
            } else if (!difference.equals("class")) {
                driver.publish(Tank.CLASS);
            }

            assertThat(saving.tryRestore("noon").orElseThrow()).contains(reason);
        }
    }

    @Test
    void aWriterThatThrowsLeavesTheEarlierSave() {
        try (Saving saving = new Saving(TestedRti.EMBEDDED, folder)) {
            Tank.Updater tank = savedTank(saving);
            Ambassador third = saving.join("third");
            third.saves()
                    .keep(
                            "disk",
                            out -> {
                                throw new IOException("full");
                            },
                            in -> {});

            assertThat(saving.trySave("noon").orElseThrow())
                    .contains("the writer of \"disk\" threw java.io.IOException: full");

            saving.leave(third);
            saving.restore("noon");
            assertThat(tank.getRounds()).isEqualTo(40);
        }
    }

    @Test
    void aFileThatWasNotRenamedAfterTheSaveStillCounts() throws IOException {
        try (Saving saving = new Saving(TestedRti.EMBEDDED, folder)) {
            Tank.Updater tank = savedTank(saving);
            Path file = saving.fileOf("driver", "noon");
            byte[] earlier = Files.readAllBytes(file);
            saving.save("noon");
            Files.move(file, file.resolveSibling("driver.federate.pending"));
            Files.write(file, earlier);
            tank.setRounds(1);

            saving.restore("noon");

            assertThat(tank.getRounds()).isEqualTo(3);
        }
    }

    @Test
    void aLabelStaysInsideTheFolder() throws IOException {
        try (Saving saving = new Saving(TestedRti.EMBEDDED, folder.resolve("saves"))) {
            saving.join("../..");

            saving.save("../../x");

            try (Stream<Path> files = Files.walk(folder)) {
                assertThat(files.filter(Files::isRegularFile))
                        .hasSize(2)
                        .allMatch(
                                file -> file.getParent().getParent().getParent().equals(folder.resolve("saves")));
            }
        }
    }

    @Test
    void nobodyJoinsDuringASave() {
        try (Saving saving = new Saving(TestedRti.EMBEDDED, folder)) {
            saving.join("first").saves().requestSave("noon");

            assertThatThrownBy(() -> saving.exercise()
                            .builder(Dis.FOM)
                            .name("late")
                            .joinAttempts(1, Duration.ZERO)
                            .join())
                    .hasMessageContaining("\"late\" cannot join while a save or a restore is under way");
        }
    }

    @Test
    void anErrorInAWriterLeavesTheTickAndStillMakesTheSaveFail() {
        try (Saving saving = new Saving(TestedRti.EMBEDDED, folder)) {
            Ambassador federate = saving.join("tested");
            federate.saves()
                    .keep(
                            "check",
                            out -> {
                                throw new AssertionError("wrong");
                            },
                            in -> {});
            SaveRequest request = federate.saves().requestSave("noon");

            assertThatThrownBy(federate::tick).isInstanceOf(AssertionError.class);

            saving.exercise().await(request::isDone);
            assertThat(request.failure().orElseThrow()).endsWith("an error has left its tick");
        }
    }

    @Test
    void anErrorInAReaderLeavesTheTickAndEndsTheRequest() {
        try (Saving saving = new Saving(TestedRti.EMBEDDED, folder)) {
            Ambassador federate = saving.join("tested");
            federate.saves().keep("check", out -> {}, in -> {
                throw new AssertionError("wrong");
            });
            saving.save("noon");
            SaveRequest request = federate.saves().requestRestore("noon");

            assertThatThrownBy(federate::tick).isInstanceOf(AssertionError.class);

            assertThat(request.isDone()).isTrue();
        }
    }
}
