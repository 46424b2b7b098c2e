package org.fomsmith.bench.soak;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import org.fomsmith.bench.federation.Recordings;
import org.fomsmith.bench.ground.Ground;
import org.fomsmith.recording.Recorder;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.jspecify.annotations.Nullable;

/** Records a part of each hundred rounds into a new file, and checks that the file has at least the updates that were sent meanwhile. */
final class Tapes {
    private static final int FIRST_ROUND = 10;
    private static final int LAST_ROUND = 40;

    private final Function<AmbassadorBuilder, Ambassador> joiner;
    private final Path file = Path.of("soak-" + ProcessHandle.current().pid() + ".db");
    private @Nullable Recorder recorder;
    private long sentAtStart;
    private long stored;

    Tapes(Function<AmbassadorBuilder, Ambassador> joiner) {
        this.joiner = joiner;
    }

    /** After a round, with the number of updates so far. */
    void round(long round, long sent) throws IOException {
        if (recorder != null) {
            recorder.ambassador().tick();
        }
        if (round % 100 == FIRST_ROUND) {
            recorder = Recorder.start(Ground.FOM, file, joiner);
            sentAtStart = sent;
        } else if (round % 100 == LAST_ROUND && recorder != null) {
            recorder.close();
            recorder.ambassador().close();
            recorder = null;
            long count = Recordings.takeUpdateCount(file);
            Check.that(count >= sent - sentAtStart, "A recording lacks updates");
            stored += count;
        }
    }

    long stored() {
        return stored;
    }
}
