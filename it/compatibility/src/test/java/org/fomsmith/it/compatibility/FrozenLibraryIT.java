package org.fomsmith.it.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.it.compatibility.Artifact.FROZEN_1_1;

import com.example.port.objects.Vessel;
import com.example.port.types.Point;
import com.example.port.types.State;
import com.example.tugs.Tugs;
import com.example.tugs.interactions.CastOff;
import com.example.tugs.objects.Tug;
import com.example.tugs.types.Line;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.fomsmith.recording.Replay;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.motion.Vector3;
import org.fomsmith.towage.Towage;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a user wrote, generated and stored with release 1.1 still works. */
class FrozenLibraryIT {
    @AutoClose
    private final TestFederation federation = new TestFederation();

    @Test
    void federatesOnACheckedInLibrarySeeWhatTheyAlwaysSaw(@TempDir Path saves) throws IOException {
        Towage towage = new Towage(federation, saves);

        towage.begin();

        assertThat(towage.end()).isEqualTo(Files.readAllLines(FROZEN_1_1.resolve("expected.txt")));
    }

    @Test
    void aStoredSaveGoesOnToTheSameEnd() throws IOException {
        Towage towage = new Towage(federation, FROZEN_1_1.resolve("saves"));

        towage.restore();

        assertThat(towage.end()).isEqualTo(Files.readAllLines(FROZEN_1_1.resolve("expected.txt")));
    }

    @Test
    void aStoredRecordingReplaysWhole(@TempDir Path folder) throws IOException {
        Path recording = Files.copy(FROZEN_1_1.resolve("towage.db"), folder.resolve("towage.db"));
        Ambassador viewer = federation.join(Tugs.FOM, "viewer");
        Subscription<Tug> tugs = viewer.subscribe(Tug.CLASS).require(Vessel.CALL_SIGN);
        List<CastOff> castOffs = new ArrayList<>();
        viewer.subscribe(CastOff.CLASS, castOffs::add);

        try (Replay replay = Replay.builder(recording).start(federation::join)) {
            federation.run(replay.length().plus(Duration.ofSeconds(1)));
        }

        Line line = new Line(State.TOWING, new Point(1, 2, 3), 40);
        assertThat(castOffs)
                .containsExactly(CastOff.builder().setBlasts(3).setLine(line).build());
        assertThat(tugs).singleElement().satisfies(tug -> {
            assertThat(List.of(tug.name(), tug.getCallSign(), tug.getState(), tug.getLine()))
                    .containsExactly("Tug-1", "ODA", State.TOWING, line);
            assertThat(tug.motion().orElseThrow().velocity()).isEqualTo(new Vector3(2, 0, 0));
        });
    }
}
