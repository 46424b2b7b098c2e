package org.fomsmith.it.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.it.support.Ability;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.Rounds;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.SaveRequest;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.model.Fom;

/** A federation whose federates keep their saves in one folder. */
final class Saving implements AutoCloseable {
    private final Exercise exercise;
    private final Path folder;
    private final List<Ambassador> federates = new ArrayList<>();

    Saving(TestedRti rti, Path folder) {
        rti.require(Ability.SAVE_AND_RESTORE);
        this.exercise = new Exercise(rti);
        this.folder = folder;
    }

    Exercise exercise() {
        return exercise;
    }

    Ambassador join(String name, Fom fom, TimePolicy policy) {
        Ambassador federate = exercise.join(
                fom,
                builder ->
                        builder.name(name).timePolicy(policy).saveFolder(folder).rtiTimeout(Duration.ofSeconds(5)));
        federates.add(federate);
        return federate;
    }

    Ambassador join(String name) {
        return join(name, Dis.FOM, TimePolicy.wallClock());
    }

    /** A federate that may own something, although its program has no state. */
    static Ambassador keeping(Ambassador federate) {
        federate.saves().keep("nothing", out -> {}, in -> {});
        return federate;
    }

    void leave(Ambassador federate) {
        federates.remove(federate);
        exercise.leave(federate);
    }

    void leaveAll() {
        federates.forEach(exercise::leave);
        federates.clear();
    }

    Path fileOf(String federate, String label) {
        return folder.resolve(exercise.name()).resolve(label).resolve(federate + ".federate");
    }

    void save(String label) {
        assertThat(trySave(label)).isEmpty();
    }

    void restore(String label) {
        assertThat(tryRestore(label)).isEmpty();
    }

    /** The first federate asks. The result is why it has failed. */
    Optional<String> trySave(String label) {
        return finish(federates.get(0).saves().requestSave(label), federates);
    }

    Optional<String> tryRestore(String label) {
        return finish(federates.get(0).saves().requestRestore(label), federates);
    }

    /** A federate that has been through it is ticked no further. */
    private static Optional<String> finish(SaveRequest request, List<Ambassador> federates) {
        Rounds.until(request::isDone, () -> federates.forEach(Ambassador::tick));
        federates.forEach(federate -> Rounds.until(() -> !federate.saves().isUnderWay(), federate::tick));
        return request.failure();
    }

    @Override
    public void close() {
        exercise.close();
    }
}
