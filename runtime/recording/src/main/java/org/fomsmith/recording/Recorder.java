package org.fomsmith.recording;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.fomsmith.dynamic.internal.classes.LoadedFom;
import org.fomsmith.recording.internal.event.Catalog;
import org.fomsmith.recording.internal.store.RecordingWriter;
import org.fomsmith.recording.internal.watch.Tap;
import org.fomsmith.recording.internal.watch.Taping;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.model.Fom;

/**
 * A federate that writes all that it hears into one SQLite file. It only joins, so the federation must exist. Tick its Ambassador like any
 * other.
 *
 * @since 1.1
 */
public final class Recorder implements AutoCloseable {
    private final Ambassador ambassador;
    private final Taping taping;

    private Recorder(Ambassador ambassador, Taping taping) {
        this.ambassador = ambassador;
        this.taping = taping;
    }

    /**
     * Joins, and subscribes to all classes in the modules of a FOM, generated or dynamic.
     *
     * @param joiner names the federation and joins it, as {@code TestFederation::join} does
     * @throws IOException if the file exists, or cannot be written
     */
    public static Recorder start(Fom fom, Path file, Function<AmbassadorBuilder, Ambassador> joiner)
            throws IOException {
        RecordingWriter.checkNew(file);
        Catalog catalog = new Catalog(LoadedFom.of(fom));
        Tap tap = new Tap(
                catalog, Tap.Asking.EACH_ONCE, Duration.ZERO, settings -> joiner.apply(settings.name("recorder")));
        try {
            return new Recorder(tap.ambassador(), new Taping(tap, catalog.select(List.of()), file));
        } catch (IOException | RuntimeException e) {
            tap.ambassador().close();
            throw e;
        }
    }

    /** The Ambassador that the joiner has given. It is the caller's to tick and to close. */
    public Ambassador ambassador() {
        return ambassador;
    }

    /** Whether it has been neither closed nor stopped by a failure, such as a full disk. */
    public boolean isRecording() {
        return taping.isRecording();
    }

    /**
     * Writes the rest, and closes the file.
     *
     * @throws IOException if a failure has stopped the recording. The file can be read up to there
     */
    @Override
    public void close() throws IOException {
        taping.close();
    }
}
