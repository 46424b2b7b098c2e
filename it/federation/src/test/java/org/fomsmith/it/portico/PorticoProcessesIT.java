package org.fomsmith.it.portico;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.fomsmith.it.support.JavaProcess;
import org.fomsmith.it.support.Machine;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Federates in processes of their own, on Portico's loopback stack. */
class PorticoProcessesIT {
    private final String federation = "Processes-" + UUID.randomUUID();
    private final Map<String, JavaProcess> peers = new LinkedHashMap<>();

    @TempDir
    private Path directory;

    @BeforeEach
    void requirePortico() {
        Machine.rtiJar();
    }

    @AfterEach
    void killPeers() {
        peers.values().forEach(JavaProcess::close);
    }

    private JavaProcess start(String name) throws IOException {
        peers.put(name, JavaProcess.start(directory, Peer.class, federation, name));
        return peers.get(name);
    }

    @Test
    void allThreeStillSendAndReceiveOnceTheThirdHasJoined() throws Exception {
        JavaProcess a = start("A");
        a.await("joined");
        JavaProcess b = start("B");
        b.await("fire A");
        JavaProcess c = start("C");
        c.await("joined");

        assertEveryoneHearsEveryone();

        // Portico wipes B's declarations twice, a second apart. Each wipe can take only the message being delivered
        // then.
        List<Integer> numbers = b.lines().stream()
                .filter(line -> line.startsWith("fire A"))
                .map(line -> Integer.valueOf(line.split(" ", -1)[2]))
                .toList();
        assertThat(numbers)
                .isSorted()
                .doesNotHaveDuplicates()
                .hasSizeGreaterThanOrEqualTo(numbers.get(numbers.size() - 1) - numbers.get(0) + 1 - 2);
        assertThat(b.lines()).containsOnlyOnce("discovered A", "discovered C");

        assertThat(a.finish()).isZero();
        b.await("removed A");
        c.await("removed A");
        assertThat(b.finish()).isZero();
        assertThat(c.finish()).isZero();
    }

    @Test
    void processesThatStartTogetherMeetAndOutliveOneThatIsKilled() throws Exception {
        for (String name : List.of("A", "B", "C")) {
            start(name);
        }
        for (JavaProcess peer : peers.values()) {
            peer.await("joined");
        }
        assertEveryoneHearsEveryone();

        peers.remove("B").close();

        peers.get("A").await("removed B");
        peers.get("C").await("removed B");
        assertEveryoneHearsEveryone();
    }

    @Test
    void aPlainFederateAndOursUnderstandEachOther() throws Exception {
        JavaProcess ours = start("A");
        ours.await("joined");
        assertThat(ours.await("Portico cannot send the tag [ff 81]")).contains("only text");
        String classPath = Machine.project("it/federation/target/test-classes") + File.pathSeparator + Machine.rtiJar();
        try (JavaProcess plain = JavaProcess.start(directory, classPath, PlainFederate.class, federation)) {
            assertThat(ours.await("changed Plain-1"))
                    .contains(
                            "Marking=PLAIN,",
                            "Parts=[Attached[value=Attachment[station=7, store=EntityType[kind=2, domain=1, country=225, category=1, subcategory=2, specific=3, extra=4]]]]");
            assertThat(ours.await("fire plain")).isEqualTo("fire plain 65535 80000001");

            assertThat(plain.await("Parts 000000010000000000010000"))
                    .matches("Parts 0000000100000000000100003fc00000 [0-9A-F]{8}\0");
            assertThat(plain.await("Attacker")).matches("Attacker 000100020003 [0-9A-F]{8}A\0");

            plain.say("stop");
            ours.await("removed Plain-1");
        }
    }

    private void assertEveryoneHearsEveryone() throws InterruptedException {
        for (String listener : peers.keySet()) {
            for (String speaker : peers.keySet()) {
                if (!listener.equals(speaker)) {
                    assertThat(peers.get(listener).awaitNext("fire " + speaker)).isNotEmpty();
                    assertThat(peers.get(listener).awaitNext("changed " + speaker))
                            .contains("Rounds=");
                }
            }
        }
    }
}
