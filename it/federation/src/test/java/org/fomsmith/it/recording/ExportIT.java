package org.fomsmith.it.recording;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.battle.interactions.Fire;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.Tampered;
import org.fomsmith.recording.Recorder;
import org.fomsmith.runtime.InteractionPublication;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportIT {
    @TempDir
    private Path folder;

    private Path patrol() throws IOException {
        return Take.patrol(folder.resolve("patrol.db"));
    }

    private Path named(String text) throws IOException {
        return Take.of(
                folder.resolve("named.db"),
                (federation, owner) -> owner.publish(Tank.CLASS).register(text).setMarking(text));
    }

    private static Path edited(Path file, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        }
        return file;
    }

    @Test
    void aJsonLineHasTheMessageUnderTheFomsNames() throws IOException {
        assertThat(Fomsmith.run("export", patrol(), "--class", "Fire")
                        .jsonLines()
                        .get(0))
                .isEqualTo(JsonParser.parseString("""
                {time: 4.0, utc: '2000-01-01T00:00:04Z', event: interaction, class: HLAinteractionRoot.Fire, sender: owner,
                 tag: '303034384431353873686f74203100', values: {Quantity: 1}}"""));
    }

    @Test
    void everyDiscoveryUpdateAndRemovalIsThere() throws IOException {
        assertThat(Fomsmith.run("export", patrol()).jsonLines().stream()
                        .filter(line -> line.has("object")
                                && line.get("object").getAsString().equals("Gone"))
                        .map(line -> line.get("event").getAsString())
                        .distinct())
                .containsExactly("discover", "update", "remove");
    }

    @Test
    void aTableHasAColumnForEachField() throws IOException {
        List<String> lines = Fomsmith.run("export", patrol(), "--csv", "--class", "Entity")
                .out()
                .lines()
                .toList();
        List<String> header = List.of(lines.get(0).split(",", -1));
        String[] row = lines.stream()
                .filter(line -> line.contains("ALPHA"))
                .findFirst()
                .orElseThrow()
                .split(",", -1);

        assertThat(Stream.of("class", "object", "Marking", "Kinematics.Velocity.X", "Force")
                        .map(column -> row[header.indexOf(column)]))
                .containsExactly("Tank", "T", "ALPHA", "10.0", "");
        assertThat(header).doesNotContain("Rounds").hasSize(row.length);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            =1+1     | '=1+1
            +A1      | '+A1
            -A1      | '-A1
            @SUM(A1) | '@SUM(A1)
            ` =A1`   | "' =A1"
            a;=A1    | "a;'=A1"
            a,"=A1   | "a,""=A1"
            """)
    void aPeersTextNeverBecomesAFormula(String text, String cell) throws IOException {
        assertThat(Fomsmith.run("export", named(text), "--csv", "--class", "Tank")
                        .out()
                        .lines()
                        .toList()
                        .get(2))
                .contains(",Tank," + cell + ",owner,", ",," + cell + ",,");
    }

    @Test
    void aPeersControlCharactersAreEscaped() throws IOException {
        Path file = named("\033[2J\r\n");

        assertThat(List.of(
                        Fomsmith.run("export", file).out(),
                        Fomsmith.run("export", file, "--csv", "--class", "Tank").out()))
                .allSatisfy(out -> assertThat(out).contains("\\u001b[2J").doesNotContain("\033", "\r"));
    }

    @Test
    void aFileOfAnotherKindIsRefused() throws IOException {
        Fomsmith result = Fomsmith.run("export", Files.writeString(folder.resolve("notes.txt"), "notes ".repeat(100)));

        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("notes.txt is not a recording.");
    }

    @Test
    void aLaterVersionIsRefused() throws Exception {
        assertThat(Fomsmith.run("export", edited(patrol(), "PRAGMA user_version = 2"))
                        .err())
                .contains("version 2", "later Fomsmith");
    }

    @Test
    void aDamagedEventIsNamed() throws Exception {
        assertThat(Fomsmith.run("export", edited(patrol(), "UPDATE event SET kind = 'dance' WHERE id = 3"))
                        .err())
                .contains("patrol.db is damaged: the event 3 is of the kind dance");
    }

    @Test
    void aPatternWithoutAClassIsAWrongCall() throws IOException {
        Fomsmith result = Fomsmith.run("export", patrol(), "--class", "Tnak");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("The nearest name is Tank.");
    }

    @Test
    void theTimeThatJoiningTakesDoesNotShiftUtc() throws IOException {
        Tampered slow = new Tampered();
        Path file = folder.resolve("slow.db");
        try (Exercise exercise = new Exercise(slow)) {
            InteractionPublication<Fire> fires = exercise.join(Dis.FOM).publish(Fire.CLASS);
            slow.refuse("join", arguments -> {
                exercise.clock().advance(Duration.ofSeconds(20));
                return false;
            });
            try (Recorder recorder = Recorder.start(
                    Dis.FOM,
                    file,
                    settings -> exercise.join(exercise.into(settings).wallClock(exercise.clock())))) {
                fires.send(Fire.builder().build());
                recorder.ambassador().tick();
            }

            assertThat(Fomsmith.run("export", file)
                            .jsonLines()
                            .get(0)
                            .get("utc")
                            .getAsString())
                    .isEqualTo(exercise.clock().instant().toString());
        }
    }
}
